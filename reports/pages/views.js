// The other views, and the list of them all.

function unsettledView() {
    const spec = state.spec, columns = takersOf(spec);
    const isPoint = clause => isListed(clause, columns);
    const rows = spec.children.flatMap(chapter => {
        const points = chapter.members.filter(isPoint).flatMap(clause => clauseBranch(clause, 0, columns));
        return points.length ? [headingRow(`${chapter.number} ${chapter.title}`), ...points] : [];
    });
    return {
        count: `${counted(spec.members.filter(isPoint).length, "point")} that the specification leaves open. ` +
                   "None is scored. Processors with the same letter agree wherever both answered.",
        content: [table(spec.title || spec.id, columns, rows), absentees(spec)],
    };
}

/** From the runner's own counts, in which the untestable clauses are among the untested. */
function groupRow(group, title, note, columns) {
    const cells =
        answersOf(group.tallies, columns)
            .map(tally => tallyCell({...tally, untested: tally.untested - tally.untestable, total: tally.settled}));
    return row("group", plainLead(title, note && element("small", null, note)), cells);
}

function profileRow(profile, columns) {
    const place = clauses.get(profile.clauses[0]).spec;
    const href = address({...NO_FILTERS, hide: state.hide, view: "", place, profile: profile.id});
    return groupRow(
        profile, [element("a", {href}, profile.title), tag(profile.id)], prose(profile.description), columns);
}

function profilesView() {
    const spec = state.spec, columns = takersOf(spec);
    const own = [...profiles.values()].filter(profile => [...profile.members].some(clause => clause.spec === spec.id));
    const conformance = groupsOf("conformance").filter(group => group.id.startsWith(`${spec.id}/`));
    const headed = (heading, rows) => rows.length ? [headingRow(heading), ...rows] : [];
    const rows = [
        headed("Profiles", own.map(profile => profileRow(profile, columns))),
        headed(
            "The specification's conformance clauses",
            conformance.map(
                group => groupRow(group, `${group.id.slice(spec.id.length + 1)} ${group.title}`, "", columns))),
    ];
    return {
        count: "Clauses supported, of all that are settled. Follow a profile to see what each processor lacks.",
        content: [table(spec.title || spec.id, columns, rows), absentees(spec)],
    };
}

function outsideView() {
    const columns = chosenProcessors();
    const listed = outsideCases.filter(test => containsSearch(test.id.toLowerCase()));
    return {
        count: `${counted(listed.length, "case")} of no clause. They pass or fail, and prove nothing by themselves.`,
        content: table("Case", columns, caseRows(listed, undefined, 0, columns)),
    };
}

function badgeLink(badge, processor) {
    const alt = `${processor.label}: badge for ${badge.of}`;
    return element("a", {href: badge.file}, element("img", {src: badge.file, alt, loading: "lazy", height: 20}));
}

function describeVerdicts(processor) {
    const counts = {pass: 0, fail: 0, error: 0, inconclusive: 0, unsupported: 0, observed: 0, untested: 0};
    for (const test of data.cases) counts[test.verdicts[processor.column]]++;
    return Object.keys(counts).filter(name => counts[name]).map(name => `${numeral(counts[name])} ${name}`).join(", ");
}

function processorCard(processor) {
    const about = facts([
        ["Takes", processor.specs.join(", ")],
        ["Features", processor.features.join(", ") || "none: it only validates"],
        ["Started", processor.started],
        ["Cases", describeVerdicts(processor)],
        ["Changed", processor.changed && `${counted(processor.changed, "case")} since the run, now untested`],
        ["Run it with", element("code", null, processor.command.replace(" --case CASE", ""))],
    ]);
    const [own, profiled] = [false, true].map(
        profile => (files?.badges[processor.column] ?? []).filter(badge => badge.profile === profile));
    const list = badges => element("p.badges", null, badges.map(badge => badgeLink(badge, processor)));
    const more = element("details", null, element("summary", null, "Badges for profiles"), list(profiled));
    return element(
        "section.card", null, element("h2", null, processor.label), about, list(own), profiled.length && more);
}

function processorsView() {
    return {count: "", content: element("div.cards.about", null, processors.map(processorCard))};
}

/** `controls` are the parts of the page that apply. The first view that is `present` is the default. */
const views = [
    {
        id: "",
        title: "Clauses",
        draw: clausesView,
        present: specs.length > 0,
        controls: ["specs", "q", "status", "level", "profile", "differ", "hide", "legend", "expand"],
    },
    {
        id: "unsettled",
        title: "Unsettled points",
        draw: unsettledView,
        present: data.clauses.some(clause => clause.unsettled),
        controls: ["specs", "q", "profile", "differ", "hide", "expand"],
    },
    {
        id: "profiles",
        title: "Profiles",
        draw: profilesView,
        present: profiles.size + groupsOf("conformance").length > 0,
        controls: ["specs", "hide", "legend"],
    },
    {
        id: "cases",
        title: "Other cases",
        draw: outsideView,
        present: outsideCases.length > 0,
        controls: ["q", "differ", "hide", "legend"],
    },
    {id: "processors", title: "Processors", draw: processorsView, present: true, controls: []},
].filter(view => view.present);
