// Writes values as Node's console does, so that a function prints the same here and in a terminal. Only line breaks differ.

const MAX_DEPTH = 2;
const MAX_ITEMS = 100;
const LINE_WIDTH = 76;

/**
 * @param {unknown[]} values the first may hold placeholders, such as %d
 * @returns {string}
 */
export function format(values) {
  const rest = [...values];
  if (typeof rest[0] === "string" && rest.length > 1) {
    const filled = String(rest.shift()).replace(/%([sdifjoOc%])/g, (whole, letter) =>
      letter === "%" ? "%" : rest.length ? fill(letter, rest.shift()) : whole,
    );
    rest.unshift(filled);
  }
  return rest.map(plain).join(" ");
}

/**
 * @param {string} letter of a placeholder
 * @param {unknown} value
 */
function fill(letter, value) {
  if (letter === "c") return "";
  if (letter === "j") return JSON.stringify(value);
  if (letter === "s" || typeof value === "bigint") return plain(value);
  if (letter === "i") return show(parseInt(String(value)), []);
  return show("df".includes(letter) ? Number(value) : value, []);
}

/** @param {unknown} value */
function plain(value) {
  return typeof value === "string" ? value : show(value, []);
}

/**
 * @param {any} value
 * @param {object[]} parents the objects that hold it, from the outermost on
 * @returns {string}
 */
function show(value, parents) {
  if (typeof value === "string") return quote(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return value.name ? `[Function: ${value.name}]` : "[Function (anonymous)]";
  if (Object.is(value, -0)) return "-0";
  if (typeof value !== "object" || value === null || value instanceof RegExp || value instanceof Error)
    return String(value);
  if (value instanceof Date) return value.toJSON() ?? "Invalid Date";
  if (parents.includes(value)) return "[Circular]";
  const kind = value.constructor?.name ?? "[Object: null prototype]";
  if (parents.length > MAX_DEPTH) return `[${kind}]`;
  /** @param {unknown} part */
  const inner = (part) => show(part, [...parents, value]);
  if (value instanceof Map) {
    const entries = firstOf([...value], ([key, part]) => `${inner(key)} => ${inner(part)}`);
    return enclose(`${kind}(${value.size}) {`, entries, "}");
  }
  if (value instanceof Set) return enclose(`${kind}(${value.size}) {`, firstOf([...value], inner), "}");
  if (Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value)) {
    const items = /** @type {unknown[]} */ (value);
    return enclose(kind === "Array" ? "[" : `${kind}(${items.length}) [`, firstOf(items, inner), "]");
  }
  const fields = Object.entries(value).map(
    ([key, part]) => `${/^[a-z_]\w*$/i.test(key) ? key : quote(key)}: ${inner(part)}`,
  );
  return enclose(kind === "Object" ? "{" : `${kind} {`, fields, "}");
}

/**
 * Places that were never set, as in `new Array(3)`, are counted.
 * @template T
 * @param {ArrayLike<T>} items
 * @param {(item: T) => string} write
 */
function firstOf(items, write) {
  /** @type {(number: number, noun: string) => string} */
  const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
  const parts = [];
  let at = 0;
  while (at < items.length && parts.length < MAX_ITEMS) {
    const from = at;
    while (at < items.length && !(at in items)) at++;
    parts.push(at > from ? `<${counted(at - from, "empty item")}>` : write(items[at++]));
  }
  return at < items.length ? [...parts, `... ${counted(items.length - at, "more item")}`] : parts;
}

/**
 * @param {string} open
 * @param {string[]} parts
 * @param {string} close
 */
function enclose(open, parts, close) {
  const line = parts.length ? `${open} ${parts.join(", ")} ${close}` : open + close;
  const isFlat = !parts.some((part) => /[[{]/.test(part));
  if (isFlat || (line.length <= LINE_WIDTH && !line.includes("\n"))) return line;
  return `${open}\n${parts.join(",\n").replace(/^/gm, "  ")}\n${close}`;
}

/** @param {string} text */
function quote(text) {
  const json = JSON.stringify(text);
  return text.includes("'") ? json : `'${json.slice(1, -1).replaceAll('\\"', '"')}'`;
}
