// The filters, the theme and the keyboard.

const form = byId("filters");
const TYPING_PAUSE_MS = 120;

function fillOptions(name, any, options) {
    fill(form.elements[name], [["", any], ...options].map(([value, words]) => element("option", {value}, words)));
}

function setUpFilters(onChange) {
    const capital = word => [word, word[0].toUpperCase() + word.slice(1)];
    fillOptions("status", "Any status", [["lacking", "Not supported"], ...[...SETTLED, "unsettled"].map(capital)]);
    fillOptions("level", "Any level", ["must", "should", "may"].map(capital));
    fillOptions("profile", "Any profile", [...profiles.keys()].map(id => [id, id]));
    fill(
        byId("choices"),
        processors.map(
            ({id, label}) => element("label.check", null, element("input", {type: "checkbox", value: id}), label)));
    const apply = () => {
        const {q, status, level, profile, differ} = form.elements;
        const hide = [...byId("choices").querySelectorAll(":not(:checked)[value]")].map(box => box.value).join();
        onChange({
            q: q.value,
            status: status.value,
            level: level.value,
            profile: profile.value,
            differ: differ.checked ? "1" : "",
            hide
        });
    };
    let timer;
    form.addEventListener("input", event => {
        clearTimeout(timer);
        if (event.target.name === "q")
            timer = setTimeout(apply, TYPING_PAUSE_MS);
        else
            apply();
    });
    form.addEventListener("submit", event => event.preventDefault());
    byId("clear").addEventListener("click", () => onChange(NO_FILTERS));
    document.addEventListener("click", event => byId("chooser").open &&= byId("chooser").contains(event.target));
}

function showFilters(controls) {
    const several = processors.length > 1;
    for (const name of ["q", "status", "level", "profile"]) {
        form.elements[name].hidden = !controls.includes(name) || (name === "profile" && !profiles.size);
        form.elements[name].value = state[name];
    }
    form.elements.differ.checked = Boolean(state.differ);
    const chosen = chosenProcessors().map(({id}) => id);
    for (const box of byId("choices").querySelectorAll("input")) box.checked = chosen.includes(box.value);
    byId("differ").hidden = !several || !controls.includes("differ");
    byId("chooser").hidden = !several || !controls.includes("hide");
    byId("clear").hidden = !FILTERS.some(name => state[name] && controls.includes(name));
    byId("legend").hidden = !controls.includes("legend");
    byId("expand").hidden = byId("collapse").hidden = !controls.includes("expand");
    form.hidden = !controls.length;
}

function setUpTheme() {
    const root = document.documentElement.dataset;
    byId("theme").addEventListener("click", () => {
        const dark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
        root.theme = dark ? "light" : "dark";
    });
}

function moveAmongRows(event) {
    const toggles = [...byId("content").querySelectorAll("button.lead")], at = toggles.indexOf(event.target);
    const steps = {ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: toggles.length - 1};
    if (event.key in steps)
        toggles[steps[event.key]]?.focus();
    else if (event.key === "ArrowRight" || event.key === "ArrowLeft")
        setOpen(event.target.dataset.key, event.key === "ArrowRight");
    else
        return;
    event.preventDefault();
}

function setUpKeys() {
    byId("skip").addEventListener("click", () => byId("content").focus());
    document.addEventListener("keydown", event => {
        if (event.altKey || event.ctrlKey || event.metaKey) return;
        if (event.target.matches("button.lead")) moveAmongRows(event);
        if (event.key === "Escape") byId("chooser").open = false;
        if (event.key === "/" && event.target !== form.elements.q) {
            event.preventDefault();
            form.elements.q.focus();
        }
    });
}
