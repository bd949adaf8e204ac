// The table of processors side by side, and the kinds of row that it has.

const MOST_CASES = 60;
const CROWDED = 6;

function table(heading, columns, rows) {
    if (!rows.flat().length) return element("p.empty", null, "Nothing matches.");
    const heads = columns.map(
        processor => element(
            "th", {scope: "col"}, processor.name, " ",
            element("small", null, processor.label.slice(processor.name.length))));
    const fit = columns.length <= 1 ? ".single" : columns.length >= CROWDED ? ".crowded" : "";
    return element(
        `table.table${fit}`, {"--columns": Math.max(columns.length, 1), "aria-label": heading},
        element("thead", null, element("tr", null, element("th", {scope: "col"}, heading), heads)),
        element("tbody", null, rows));
}

function row(kind, lead, cells) {
    return element(`tr.${kind}`, null, element("th", {scope: "row"}, lead), cells);
}

const plainLead = (...children) => element("div.lead", null, element("span", null, children));
const headingRow = text => row("heading", plainLead(text));

function panelRow(depth, columns, content) {
    return element(
        "tr.panel", null,
        element("td", {colspan: columns.length + 1}, element("div.lead", {"--depth": depth}, content)));
}

function setOpen(key, open) {
    opened.set(key, open);
    document.dispatchEvent(new Event("opened"));
}

/** A row that opens, followed when it is open by what `below` gives. */
function branch({kind, key, depth, label, cells, below, openAtFirst = false}) {
    const open = opened.get(key) ?? openAtFirst;
    const toggle = element(
        "button.lead", {"aria-expanded": open, "data-key": key, "--depth": depth, click: () => setOpen(key, !open)},
        icon("arrow"), label);
    const head = row(kind, toggle, cells);
    head.classList.toggle("target", Boolean(state.target) && key === keyOf(state.target));
    head.addEventListener("click", event => event.target.closest("td") && setOpen(key, !open));
    return open ? [head, ...below()] : [head];
}

const tag = text => element("span.tag", null, text);

function caseBranch(test, clause, depth, columns) {
    const details = detailsOf(test);
    const cells = columns.map(
        ({column}) =>
            test.readings?.[column] ? readingCell(test.readings[column]) : markCell(test.verdicts[column], columns));
    const label = element(
        "span", null, element("code", null, test.id.slice(test.id.indexOf("/") + 1)), tag(test.expected),
        element("small", null, details ? prose(details.why ?? details.edit ?? details.title) : "…"));
    const below = () => [panelRow(depth, columns, caseView(test, columns))];
    return branch({kind: "case", key: keyOf(test, clause), depth, label, cells, below});
}

/** Failures come first, so that a long list hides none behind its button. */
function caseRows(tests, clause, depth, columns) {
    const fails = test => answersOf(test.verdicts, columns).some(verdict => verdict === "fail" || verdict === "error");
    const listed = tests.filter(test => !state.differ || differs(test, columns)).sort((a, b) => fails(b) - fails(a));
    const key = `${clause?.id ?? ""} *`, most = opened.get(key) ? Infinity : MOST_CASES;
    const shown = listed.filter((test, i) => i < most || test === state.target);
    const rows = shown.flatMap(test => caseBranch(test, clause, depth, columns));
    if (shown.length < listed.length) {
        const more =
            element("button.quiet", {click: () => setOpen(key, true)}, `Show all ${numeral(listed.length)} cases`);
        rows.push(panelRow(depth, columns, more));
    }
    return rows;
}

function clauseView(clause) {
    const reason = (label, text) => text && element("p", null, element("b", null, label), prose(text));
    const source = `Section ${clause.section} of the specification`;
    return [
        element(
            "p.links", null,
            element("a", {href: linkTo(clause), title: "A link to this clause"}, element("code", null, clause.id)),
            clause.url && element("a", {href: clause.url, rel: "noreferrer"}, source),
            element("span.soft", null, `${clause.level} · ${clause.target} · ${counted(clause.tests.length, "case")}`)),
        state.view !== "unsettled" && reason("Unsettled: ", clause.unsettled),
        reason("Untestable: ", clause.untestable),
    ];
}

function pointLabel(clause) {
    return element(
        "span", null, prose(clause.rule), tag(clause.section), element("small", null, prose(clause.unsettled)));
}

function clauseBranch(clause, depth, columns) {
    const cells = clause.unsettled ? readingCells(clause, columns) :
                                     columns.map(processor => markCell(statusOf(clause, processor), columns));
    const note = clause.unsettled ? "unsettled" : clause.level !== "must" && clause.level;
    const label =
        state.view === "unsettled" ? pointLabel(clause) : element("span", null, prose(clause.rule), note && tag(note));
    const below =
        () => [panelRow(depth, columns, clauseView(clause)), ...caseRows(clause.tests, clause, depth + 1, columns)];
    return branch({kind: "clause", key: keyOf(clause), depth, label, cells, below});
}
