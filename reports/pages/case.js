// One case in full: its files with the edit marked, and what each processor said.

const EXPECTATIONS = {
    accept : "must be accepted",
    reject : "must be rejected",
    value : "must give these values",
    open : "not scored",
};

/** How many items two sequences share at their start, and then at their end. */
function sharedEnds(before, after) {
    const most = Math.min(before.length, after.length);
    let start = 0, end = 0;
    while (start < most && before[start] === after[start])
        start++;
    while (start + end < most && before.at(-1 - end) === after.at(-1 - end))
        end++;
    return [ start, end ];
}

/** `line`, with the part that `other` lacks marked. */
function markedLine(line, other) {
    const words = text => text.match(/[\p{L}\p{N}_]+|./gsu) ?? [];
    const own = words(line);
    const [start, end] = sharedEnds(own, words(other));
    const middle = own.slice(start, own.length - end).join("");
    return [
        own.slice(0, start).join(""), middle && element("mark", null, middle), own.slice(own.length - end).join("")
    ];
}

function fileView(name, before, after, open) {
    const [start, end] = sharedEnds(before, after);
    const removed = before.slice(start, before.length - end), added = after.slice(start, after.length - end);
    const paired = (line, i, others) => removed.length === added.length ? markedLine(line, others[i]) : line;
    const kept = offset => (line, i) => element("span", {"data-line" : offset + i + 1}, line, "\n");
    const edited = removed.length + added.length > 0;
    const source = element(
        "pre.source", {tabindex : 0}, after.slice(0, start).map(kept(0)),
        removed.map((line, i) => element("del.bad", null, paired(line, i, added), "\n")),
        added.map((line, i) => element("ins.good", {"data-line" : start + i + 1}, paired(line, i, removed), "\n")),
        after.slice(after.length - end).map(kept(after.length - end)));
    return element("details.box", {open : open || edited ? "" : null},
                   element("summary", null, name, edited && [ " ", element("span.tag.hit", null, "edited") ]), source);
}

function fileViews(details) {
    const byName = list => new Map(list.map(file => [file.name, file.lines]));
    const after = byName(details.files), before = byName(details.before ?? details.files);
    const names = [...new Set([...after.keys(), ...before.keys() ]) ];
    names.sort((a, b) => (b === details.entry) - (a === details.entry));
    return names.map(name => fileView(name, before.get(name) ?? [], after.get(name) ?? [],
                                      name === details.entry || names.length <= 2));
}

function caseLink(id, words = id) {
    return cases.has(id) ? element("a", {href : linkTo(cases.get(id))}, words) : id;
}

function answerView(test, answer, processor) {
    const verdict = test.verdicts[processor.column];
    const plain = answer.result ? `${answer.result} the file` : "not in its report, or changed since the run";
    const words = text => text && element("pre", null, text);
    const command = processor.command.replace("CASE", () => test.id);
    return element("section.answer", null, element("h3", null, processor.label, mark(verdict, {worded : true})),
                   element("p.soft", null, answer.reason ?? plain,
                           answer.control && [ " (", caseLink(answer.control, "see the control"), ")" ]),
                   words(answer.message), words(answer.outputs), words(answer.graph),
                   answer.result && element("details", null, element("summary", null, "Run it again"), words(command)));
}

function caseView(test, columns) {
    const details = detailsOf(test);
    if (!details && lostParts.has(partOf(test)))
        return element("p.warning", null, `Cannot load ${files.details[partOf(test)]}. Try reloading the page.`);
    if (!details)
        return element("p.soft", null, "Loading…");
    const code = text => text && element("code", null, text);
    const about = facts([
        [ "Case", caseLink(test.id) ],
        [ "Title", details.title ],
        [ "Expects", EXPECTATIONS[test.expected] ],
        [ "Why", details.why ],
        [ "Decided by", details.decided ],
        [ "Outputs", code(details.outputs) ],
        [ "Graph", code(details.graph) ],
        [ "Edit", code(details.edit) ],
        [ "Control", details.twin && caseLink(details.twin) ],
        [ "Packed as", details.packing ],
    ]);
    const answers = columns.map(processor => answerView(test, details.answers[processor.column], processor));
    return element("div.evidence", null, element("div", null, about, fileViews(details)),
                   element("div", null, answers.length > 0 && element("div.box", null, answers)));
}
