// A file with its edit marked.

/** Above this many pairs of lines, the lines between the first and the last change are all shown as changed. */
const MOST_COMPARISONS = 1e6;

/** How many items two sequences share at their start, and then at their end. */
function sharedEnds(before, after) {
    const most = Math.min(before.length, after.length);
    let start = 0, end = 0;
    while (start < most && before[start] === after[start]) start++;
    while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
    return [start, end];
}

/** The longest run of lines that both have, as their two positions and its length. */
function longestRun(before, after) {
    let best = [0, 0, 0], previous = [];
    for (let i = 0; i < before.length && before.length * after.length <= MOST_COMPARISONS; i++) {
        previous = after.map((line, j) => line === before[i] ? (previous[j - 1] ?? 0) + 1 : 0);
        for (const [j, length] of previous.entries())
            if (length > best[2]) best = [i + 1 - length, j + 1 - length, length];
    }
    return best;
}

/** Pieces in order, each {kept} or {removed, added}. */
function compareLines(before, after) {
    const [start, end] = sharedEnds(before, after);
    const removed = before.slice(start, before.length - end), added = after.slice(start, after.length - end);
    const [i, j, length] = longestRun(removed, added);
    let middle = removed.length + added.length ? [{removed, added}] : [];
    if (length) {
        middle = compareLines(removed.slice(0, i), added.slice(0, j));
        middle.push(...compareLines(removed.slice(i), added.slice(j)));
    }
    return [{kept: after.slice(0, start)}, ...middle, {kept: after.slice(after.length - end)}];
}

/** `line`, with the part that `other` lacks marked. */
function markedLine(line, other) {
    const words = text => text.match(/[\p{L}\p{N}_]+|./gsu) ?? [];
    const own = words(line);
    const [start, end] = sharedEnds(own, words(other));
    const part = (from, to) => own.slice(from, to).join("");
    const middle = part(start, own.length - end);
    return [part(0, start), middle && element("mark", null, middle), part(own.length - end)];
}

function fileView(name, before, after, open) {
    const pieces = compareLines(before, after);
    let number = 0;
    const lines = pieces.map(({kept = [], removed = [], added = []}) => {
        const marked = (line, other) => removed.length === added.length ? markedLine(line, other) : line;
        return [
            kept.map(line => element("span", {"data-line": ++number}, line, "\n")),
            removed.map((line, i) => element("del.bad", null, marked(line, added[i]), "\n")),
            added.map((line, i) => element("ins.good", {"data-line": ++number}, marked(line, removed[i]), "\n")),
        ];
    });
    const edited = pieces.some(piece => !piece.kept);
    const summary = element("summary", null, name, edited && [" ", element("span.tag.hit", null, "edited")]);
    const source = element("pre.source", {tabindex: 0}, lines);
    return element("details.box", {open: open || edited ? "" : null}, summary, source);
}
