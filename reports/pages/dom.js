// Building elements. A string is only ever a text node or an attribute's value, and never parsed as markup.

const byId = id => document.getElementById(id);

/** `name` is "tag.class.class". A key that starts with -- sets a style property. Empty children are left out. */
function element(name, attributes, ...children) {
    const [tag, ...classes] = name.split(".");
    const node = document.createElement(tag);
    node.classList.add(...classes);
    for (const [key, value] of Object.entries(attributes ?? {})) {
        if (typeof value === "function")
            node.addEventListener(key, value);
        else if (key.startsWith("--"))
            node.style.setProperty(key, value);
        else if (value !== undefined && value !== null)
            node.setAttribute(key, value);
    }
    return fill(node, ...children);
}

function fill(node, ...children) {
    node.replaceChildren();
    for (const child of children.flat(Infinity))
        if (child) node.append(child);
    return node;
}

const icons = new Map([...byId("icons").content.children].map(svg => [svg.dataset.name, svg]));

function icon(name) {
    const svg = icons.get(name).cloneNode(true);
    svg.setAttribute("class", "icon");
    svg.setAttribute("aria-hidden", "true");
    return svg;
}

const numerals = new Intl.NumberFormat("en");
const numeral = count => numerals.format(count);
const counted = (count, noun) => `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;

/** The catalogue's own words, in which `backticks` mark code. */
function prose(text) {
    return text?.split(/`([^`]*)`/)
        .map((piece, i) => i % 2 ? element("code.quoted", null, piece) : piece.replaceAll(" -> ", " → "));
}

/** `pairs` are [term, description]; one with no description is left out. */
function facts(pairs) {
    const given = pairs.filter(([, value]) => value);
    return element(
        "dl.facts", null, given.map(([term, value]) => [element("dt", null, term), element("dd", null, value)]));
}
