// How a status, a verdict, a reading and a count are drawn.

const MARKS = {
    supported: ["good", "tick", "Every case of the clause passed"],
    partial: ["part", "half", "A proving case passed and none failed, but not all could be judged"],
    failed: ["bad", "cross", "A case of the clause failed or erred"],
    unsupported: ["none", "barred", "The processor lacks a feature that this needs"],
    untested: ["void", "dash", "Not run, changed since the run, or standing on a case that failed"],
    untestable: ["void", "dots", "No case can observe this rule"],
    unsettled: ["open", "query", "The specification leaves this open, so it is never scored"],
    pass: ["good", "tick", "The processor did what the case expects"],
    fail: ["bad", "cross", "The processor did not do what the case expects"],
    error: ["bad", "bang", "The processor crashed, hung or broke the protocol"],
    inconclusive: ["part", "tilde", "A control did not pass, so the answer proves nothing"],
    observed: ["open", "query", "Recorded, and not scored"],
};
const SETTLED = ["supported", "partial", "failed", "unsupported", "untested", "untestable"];

function mark(name, {worded = false} = {}) {
    const [tone, shape, meaning] = MARKS[name];
    return element(
        `span.mark.${tone}${worded ? ".worded" : ""}`, {title: `${name}: ${meaning}`}, icon(shape),
        element(worded ? "span.word" : "span.unseen", null, name));
}

function markCell(name, columns) {
    return element("td", null, mark(name, {worded: columns.length === 1}));
}

function wordMark(word, title) {
    return element("span.mark.open.worded", {title}, element("span.word", null, word));
}

/** A reading is "accepted", "rejected" and so on, followed by "; NAME is VALUE" for each output that shows it. */
function readingCell(reading) {
    const [outcome, ...values] = reading.split("; ");
    return element(
        "td", null, wordMark(values.map(value => value.replace(/^\S+ is /, "")).join(", ") || outcome, reading));
}

function describeReadings(readings) {
    const count = outcome => readings.filter(reading => reading.startsWith(outcome)).length;
    const all = readings.length > 1 ? ` all ${readings.length}` : "";
    if (count("rejected") === readings.length) return `rejects${all}`;
    return count("accepted") === readings.length ? `accepts${all}` :
                                                   `accepts ${count("accepted")} of ${readings.length}`;
}

/** Processors share a letter if they agree on every case that more than one of them answered. */
function readingCells(clause, columns) {
    const camps = [];
    return columns.map(processor => {
        const answers = clause.tests.map(test => test.readings?.[processor.column]);
        const given = answers.filter(reading => reading);
        if (!given.length) return element("td", null, mark("untested"), element("small", null, "no reading"));
        const agrees = camp => answers.every((reading, i) => !reading || !camp[i] || reading === camp[i]);
        const at = camps.some(agrees) ? camps.findIndex(agrees) : camps.length;
        camps[at] = answers.map((reading, i) => reading ?? camps[at]?.[i]);
        const letter = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[at] ?? String(at + 1);
        return element(
            "td", null, wordMark(letter, `unsettled: reading ${letter}`),
            element("small", null, describeReadings(given)));
    });
}

/** Counts of SETTLED, with their `total`. */
function tallyOf(members, processor) {
    const tally = Object.fromEntries([...SETTLED, "unsettled"].map(name => [name, 0]));
    for (const clause of members) tally[statusOf(clause, processor)]++;
    return {...tally, total: members.length - tally.unsettled};
}

function describeTally(tally) {
    const counts = SETTLED.filter(name => tally[name]).map(name => `${numeral(tally[name])} ${name}`);
    return `Of ${counted(tally.total, "clause")}: ${counts.join(", ")}`;
}

const segment = (name, count) => element(`i.${MARKS[name][0]}.${name}`, {"--count": count});

function meter(tally) {
    const segments = SETTLED.filter(name => tally[name]).map(name => segment(name, tally[name]));
    const words = describeTally(tally);
    return element("span.meter", {role: "img", "aria-label": words, title: words}, segments);
}

function tallyCell(tally) {
    if (!tally.total) return element("td", null, mark("unsettled"));
    const share = tally.supported / Math.max(1, tally.total - tally.untestable);
    const count = element(
        "span", null, element("b", null, numeral(tally.supported)),
        element("span.soft", null, ` / ${numeral(tally.total)}`));
    return element("td.tally", {title: describeTally(tally), "--share": share}, count, meter(tally));
}

/** Under the name of a status is the pattern that it has in a meter. */
function legend() {
    return [...SETTLED, "unsettled", "error", "inconclusive"].map(name => {
        const pattern = SETTLED.includes(name) && element("span.meter", null, segment(name, 1));
        return element(
            "li", null, element("span", {"aria-hidden": true}, mark(name)), element("span", null, name, pattern));
    });
}
