// Draws the page from the state, whenever that changes.

const CARD_MARGIN_PX = 24;

const currentView = () => views.find(view => view.id === state.view) ?? views[0];

function warnings() {
    const labels = wanted => processors.filter(wanted).map(({label}) => label).join(", ");
    const cut = labels(({complete}) => !complete), stale = labels(({changed}) => changed);
    const lines = [];
    if (cut) lines.push(`Cut short, and untested from there: ${cut}.`);
    if (stale) lines.push(`Some cases have changed since these runs, and count as untested: ${stale}.`);
    if (state.place && !state.target) lines.unshift(`This page has nothing named ${state.place}.`);
    if (state.profile && !profiles.has(state.profile))
        lines.unshift(`This page has no profile named ${state.profile}.`);
    return lines.length > 0 && element("p.warning", null, lines.join(" "));
}

function viewLink(view) {
    const changes = Object.fromEntries(FILTERS.filter(name => !view.controls.includes(name)).map(name => [name, ""]));
    const href = address({...changes, hide: state.hide, view: view.id});
    return element(
        "a", {href, "aria-current": view === currentView() ? "page" : null, "data-key": `view ${view.id}`}, view.title);
}

/** Runs `draw`, and gives the focus back to the element that takes the place of the one that had it. */
function keepingFocus(draw) {
    const key = document.activeElement?.dataset.key;
    draw();
    if (key !== undefined) document.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({preventScroll: true});
}

function drawContent() {
    const {count, content} = currentView().draw();
    if (byId("count").textContent !== count) byId("count").textContent = count;
    fill(byId("content"), content);
    for (const edit of byId("content").querySelectorAll(".source > :nth-child(1 of del, ins)"))
        edit.parentElement.scrollTop = edit.offsetTop - edit.parentElement.clientHeight / 2;
}

function drawPage() {
    const {controls} = currentView();
    fill(byId("views"), views.map(viewLink));
    fill(byId("warnings"), warnings());
    byId("specs").hidden = !controls.includes("specs");
    fill(byId("specs"), specs.filter(spec => files || spec === state.spec || takersOf(spec).length).map(specCard));
    byId("specs").scrollLeft = byId("specs").querySelector("[aria-current]")?.offsetLeft - CARD_MARGIN_PX;
    showFilters(controls);
    drawContent();
}

/** Details that arrive later move the rows, so a link's row is brought into view again when they have. */
let following = false;

function revealTarget() {
    const target = byId("content").querySelector(".target");
    following = Boolean(target) && [...parts.values()].includes(null) && !lostParts.size;
    target?.scrollIntoView();
    target?.querySelector("button").focus({preventScroll: true});
}

function followAddress() {
    readAddress();
    keepingFocus(drawPage);
    revealTarget();
}

function changeFilters(changes) {
    history.replaceState(null, "", address(changes));
    opened.clear();
    readAddress();
    keepingFocus(drawPage);
}

function setAllOpen(open) {
    opened.clear();
    const points = state.view === "unsettled" ? data.clauses.filter(clause => clause.unsettled) : [];
    for (const node of [...sections.values(), ...points]) opened.set(keyOf(node), open);
    drawContent();
}

function drawFrame() {
    const scope = data.scope === "profiles" ? ` of ${[...profiles.keys()].join(", ") || "some profiles"}` : "";
    const who = files ? counted(processors.length, "processor") : processors[0].label;
    if (!files) document.title = byId("title").textContent = `TOSCA conformance: ${who}`;
    const size = `${counted(data.clauses.length, "clause")}${scope} and ${counted(data.cases.length, "case")}`;
    byId("lede").textContent = `${who} against ${size}${files ? "" : `: ${describeVerdicts(processors[0])}`}.`;
    byId("notice").textContent = data.notice;
    fill(byId("legend"), legend());
    const downloads = [["md", "Markdown"], ["csv", "CSV"], ["json", "JSON"]];
    fill(
        byId("footer"), element("span", null, `tosca-conform ${data.runner.version}`),
        files && downloads.map(([ending, name]) => element("a", {href: `matrix.${ending}`}, name)),
        element("span", null, "Catalogue ", element("code", null, data.catalogue.digest)));
}

drawFrame();
setUpFilters(changeFilters);
setUpTheme();
setUpKeys();
byId("expand").addEventListener("click", () => setAllOpen(true));
byId("collapse").addEventListener("click", () => setAllOpen(false));
document.addEventListener("opened", () => keepingFocus(drawContent));
document.addEventListener("details", () => {
    keepingFocus(drawContent);
    if (following) revealTarget();
});
addEventListener("hashchange", followAddress);
followAddress();
