// The main view: the specifications at a glance, and one of them from chapter to section to clause.

/** Up to this many clauses that match are shown without a click. */
const MOST_OPENED = 150;

const listedIn = spec => {
    const columns = takersOf(spec);
    return spec.members.filter(clause => isListed(clause, columns));
};

const foundTag = count => element("span.tag.hit", null, `${numeral(count)} found`);

function ranking(members, takers) {
    const ranked = takers.map(processor => ({processor, tally: tallyOf(members, processor)}));
    ranked.sort((a, b) => b.tally.supported - a.tally.supported);
    return element("ul.ranks", null, ranked.map(({processor, tally}) => {
        const who = element(
            "span.who", {title: processor.label}, processor.name,
            element("span.soft", null, processor.label.slice(processor.name.length)));
        return element("li", null, who, meter(tally), element("b", null, numeral(tally.supported)));
    }));
}

function specCard(spec) {
    const members = spec.members.filter(isCounted), takers = takersOf(spec);
    const {total, untestable} = tallyOf(members, processors[0]);
    const summary =
        `Supported, of ${counted(total, "clause")}${untestable ? ` (${numeral(untestable)} untestable)` : ""}`;
    const attributes = {
        href: address({place: spec.id}),
        "aria-current": spec === state.spec || null,
        "data-key": `card ${spec.id}`
    };
    const found = isNarrowed() && listedIn(spec).length;
    return element(
        "a.card", attributes, element("h2", null, spec.title || spec.id),
        element("p.summary", null, takers.length ? summary : "No processor here takes it"),
        total > 0 && ranking(members, takers), found && foundTag(found));
}

function tallyCells(members, columns) {
    return columns.map(processor => tallyCell(tallyOf(members, processor)));
}

function rowsBelow(parent, depth, listing) {
    const {columns, listed, openAtFirst} = listing;
    const own = parent.own.filter(clause => listed.has(clause)).flatMap(clause => clauseBranch(clause, depth, columns));
    return own.concat(parent.children.flatMap(section => {
        const found = section.members.filter(clause => listed.has(clause)).length;
        if (!found) return [];
        const hits = isNarrowed() && foundTag(found);
        return branch({
            kind: section.kind,
            key: keyOf(section),
            depth,
            label: [
                section.number && element("span.number", null, section.number),
                element("span", null, section.title, hits)
            ],
            cells: tallyCells(section.members.filter(isCounted), columns),
            below: () => rowsBelow(section, depth + 1, listing),
            openAtFirst,
        });
    }));
}

function absentees(spec) {
    const labels = chosenProcessors().filter(processor => !processor.specs.includes(spec.id)).map(({label}) => label);
    return labels.length > 0 && element("p.aside", null, `Without this specification: ${labels.join(", ")}.`);
}

function clausesView() {
    const spec = state.spec, columns = takersOf(spec), listed = new Set(listedIn(spec));
    const openAtFirst = (isNarrowed() || data.scope === "profiles") && listed.size <= MOST_OPENED;
    const rows = rowsBelow(spec, 0, {columns, listed, openAtFirst});
    const total = row("total", plainLead("All chapters"), tallyCells(spec.members.filter(isCounted), columns));
    const count = listed.size < spec.members.length ? `${numeral(listed.size)} of ` : "";
    const open = [...listed].filter(clause => clause.unsettled).length;
    return {
        count: `${count}${counted(spec.members.length, "clause")}${open ? `, ${numeral(open)} unsettled` : ""}`,
        content: [table(spec.title || spec.id, columns, rows.length ? [rows, total] : []), absentees(spec)],
    };
}
