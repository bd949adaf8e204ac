// One case in full: its files with the edit marked, and what each processor said.

const EXPECTATIONS = {
    accept: "must be accepted",
    reject: "must be rejected",
    value: "must give these values",
    open: "not scored",
};

function fileViews(details) {
    const byName = list => new Map(list.map(file => [file.name, file.lines]));
    const after = byName(details.files), before = byName(details.before ?? details.files);
    const names = [...new Set([...after.keys(), ...before.keys()])];
    names.sort((a, b) => (b === details.entry) - (a === details.entry));
    return names.map(
        name =>
            fileView(name, before.get(name) ?? [], after.get(name) ?? [], name === details.entry || names.length <= 2));
}

function caseLink(id, words = id) {
    return cases.has(id) ? element("a", {href: linkTo(cases.get(id))}, words) : id;
}

function answerView(test, answer, processor) {
    const verdict = test.verdicts[processor.column];
    const plain = answer.result ? `${answer.result} the file` : "not in its report, or changed since the run";
    const words = text => text && element("pre", null, text);
    const command = processor.command.replace("CASE", () => test.id);
    return element(
        "section.answer", null, element("h3", null, processor.label, mark(verdict, {worded: true})),
        element(
            "p.soft", null, answer.reason ?? plain,
            answer.control && [" (", caseLink(answer.control, "see the control"), ")"]),
        words(answer.message), words(answer.outputs), words(answer.graph),
        answer.result && element("details", null, element("summary", null, "Run it again"), words(command)));
}

function caseView(test, columns) {
    const details = detailsOf(test);
    if (!details && lostParts.has(partOf(test)))
        return element("p.warning", null, `Cannot load ${files.details[partOf(test)]}. Try reloading the page.`);
    if (!details) return element("p.soft", null, "Loading…");
    const code = text => text && element("code", null, text);
    const about = facts([
        ["Case", caseLink(test.id)],
        ["Title", prose(details.title)],
        ["Expects", EXPECTATIONS[test.expected]],
        ["Why", prose(details.why)],
        ["Decided by", prose(details.decided)],
        ["Outputs", code(details.outputs)],
        ["Graph", code(details.graph)],
        ["Edit", prose(details.edit)],
        ["Control", details.twin && caseLink(details.twin)],
        ["Packed as", details.packing],
    ]);
    const answers = columns.map(processor => answerView(test, details.answers[processor.column], processor));
    return element(
        "div.evidence", null, element("div", null, about, fileViews(details)),
        element("div", null, answers.length > 0 && element("div.box", null, answers)));
}
