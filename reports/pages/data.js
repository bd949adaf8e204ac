// The matrix as a tree, and the details that are loaded on demand. Every status and verdict is the runner's.

const data = JSON.parse(byId("matrix-data").textContent);
/** What stands beside the page, or null if it is a single file. */
const files = JSON.parse(byId("matrix-files")?.textContent ?? "null");
const partSize = Number(document.querySelector("script[data-part]").dataset.part);

const groupsOf = kind => data.groups.filter(group => group.kind === kind);
const indexed = items => new Map(items.map(item => [item.id, item]));
const processors = data.processors.map((processor, column) => ({...processor, column}));
const specs = groupsOf("spec").sort((a, b) => sizeOf(b) - sizeOf(a));
const profiles = indexed(groupsOf("profile"));
const sections = indexed([...specs, ...groupsOf("chapter"), ...groupsOf("section")]);
const clauses = indexed(data.clauses);
const cases = indexed(data.cases);
const outsideCases = data.cases.filter(test => test.outside);

function sizeOf(group) {
    return group.tallies[0].settled + group.tallies[0].unsettled;
}

// A section's `members` are all the clauses at or below it.
for (const section of sections.values()) {
    Object.assign(section, {children: [], own: [], members: []});
    if (section.kind === "spec") continue;
    const id = section.id.slice(section.id.indexOf("/") + 1);
    section.number = /^[a-z]/.test(id) && section.title ? "" : id;  // A name would only repeat the title.
    section.parent = sections.get(section.id.slice(0, section.id.lastIndexOf(section.kind === "chapter" ? "/" : ".")));
    section.parent.children.push(section);
}
for (const clause of data.clauses) {
    clause.parent = sections.get(`${clause.spec}/${clause.section}`);
    clause.parent.own.push(clause);
    clause.tests = clause.cases.map(id => cases.get(id));
    for (const test of clause.tests) test.parent ??= clause;
    for (const section of ancestors(clause)) section.members.push(clause);
}
data.cases.forEach((test, position) => test.position = position);
for (const profile of profiles.values()) profile.members = new Set(profile.clauses.map(id => clauses.get(id)));

/** From the parent up to the specification. */
function ancestors(node) {
    return node.parent ? [node.parent, ...ancestors(node.parent)] : [];
}

function searchText(clause) {
    const titles = () => ancestors(clause).slice(0, -1).map(section => section.title);
    return clause.text ??= [clause.id, clause.rule, ...titles(), ...clause.cases].join("\n").toLowerCase();
}

const parts = new Map();  // a number to its details, or to null while they load
const lostParts = new Set();
window.matrixDetails = (number, details) => parts.set(number, details);

function loadPart(number) {
    const script = element("script", {src: files.details[number]});
    script.onload = script.onerror = () => {
        if (!parts.get(number)) lostParts.add(number);
        if ([...parts].every(([other, details]) => details || lostParts.has(other)))
            document.dispatchEvent(new Event("details"));
    };
    parts.set(number, null);
    document.head.append(script);
}

const partOf = test => Math.floor(test.position / partSize);

/** Puts each text in the place of its number. */
function resolveTexts(value, texts) {
    if (typeof value === "number") return texts[value];
    if (Array.isArray(value)) return value.map(item => resolveTexts(item, texts));
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, resolveTexts(item, texts)]));
}

/** A case's template and answers; or nothing yet, and then a "details" event follows. */
function detailsOf(test) {
    const number = partOf(test);
    if (!parts.has(number) && files)
        loadPart(number);
    else if (!parts.has(number))
        parts.set(number, JSON.parse(byId(`details-${number}`).textContent));
    const part = parts.get(number);
    return test.details ??= part && resolveTexts(part.cases[test.position % partSize], part.texts);
}
