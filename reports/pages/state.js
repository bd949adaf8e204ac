// What is shown. All but the open rows is in the address, as #PLACE?KEY=VALUE, so that any view has a link.

const FILTERS = ["q", "status", "level", "profile", "differ", "hide"];
const CASE_PREFIX = "case:";

/** Besides the filters: `place` as written, the `target` node that it names, that node's `spec`, and the `view`. */
const state = {};
/** A row's key to whether it is open, where that has been chosen. */
const opened = new Map();

function nodeAt(place) {
    if (place.startsWith(CASE_PREFIX)) return cases.get(place.slice(CASE_PREFIX.length));
    return clauses.get(place) ?? sections.get(place);
}

const placeOf = node => node.verdicts ? CASE_PREFIX + node.id : node.id;
/** A case has a row under each of its clauses. */
const keyOf = (node, parent = node.parent) => node.verdicts ? `${parent?.id ?? ""} ${node.id}` : node.id;

function readAddress() {
    const [place, ...rest] = location.hash.slice(1).split("?");
    const query = new URLSearchParams(rest.join("?"));
    for (const key of FILTERS) state[key] = query.get(key) ?? "";
    state.place = new URLSearchParams(`place=${place}`).get("place");
    state.target = nodeAt(state.place);
    const path = state.target ? [state.target, ...ancestors(state.target)] : [];
    const taken = specs.find(spec => processors.some(processor => processor.specs.includes(spec.id)));
    state.spec = path.find(node => node.kind === "spec") ?? taken ?? specs[0];
    state.view = query.get("view") ?? (state.target?.verdicts && !state.target.parent ? "cases" : "");
    for (const node of path) opened.set(keyOf(node), true);
}

/** The address of the present view with some changes. */
function address(changes) {
    const next = {...state, place: state.spec?.id ?? "", ...changes};
    const query =
        String(new URLSearchParams(["view", ...FILTERS].filter(key => next[key]).map(key => [key, next[key]])));
    return `#${next.place}${query && "?"}${query}`;
}

const NO_FILTERS = Object.fromEntries(FILTERS.map(key => [key, ""]));
/** No filter can hide what this links to. */
const linkTo = node => address({...NO_FILTERS, hide: state.hide, view: "", place: placeOf(node)});

function chosenProcessors() {
    const hidden = state.hide.split(",");
    return processors.filter(processor => !hidden.includes(processor.id));
}

const takersOf = spec => chosenProcessors().filter(processor => processor.specs.includes(spec.id));

/** Level and profile choose the clauses that are counted, for every processor alike. */
function isCounted(clause) {
    return (!state.level || clause.level === state.level) && (profiles.get(state.profile)?.members.has(clause) ?? true);
}

const answersOf = (answers, columns) => columns.map(processor => answers[processor.column]);
const varies = answers => new Set(answers).size > 1;

/** On an unsettled point, only the readings that were given can differ. */
function differs(node, columns) {
    if (node.unsettled) return node.tests.some(test => differs(test, columns));
    if (node.readings) return varies(answersOf(node.readings, columns).filter(reading => reading));
    return varies(answersOf(node.statuses ?? node.verdicts, columns));
}

const statusOf = (clause, processor) => clause.untestable ? "untestable" : clause.statuses[processor.column];

function hasStatus(clause, processor) {
    const status = statusOf(clause, processor);
    return state.status === "lacking" ? !["supported", "unsettled", "untestable"].includes(status) :
                                        status === state.status;
}

function containsSearch(text) {
    return state.q.toLowerCase().split(/\s+/).every(term => text.includes(term));
}

/** The other filters choose which rows are listed, and change no count. */
const isNarrowed = () => Boolean(state.q.trim() || state.status || state.differ);

function isListed(clause, columns) {
    if (state.view === "unsettled" && !clause.unsettled) return false;
    return isCounted(clause) && (!state.status || columns.some(processor => hasStatus(clause, processor))) &&
           (!state.differ || differs(clause, columns)) && (!state.q || containsSearch(searchText(clause)));
}
