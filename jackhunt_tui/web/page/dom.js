/** Describes elements as plain values, and brings the document into line with them. Text is only ever text. */

/**
 * @typedef {object} Props
 * @property {string | number} [key] Tells it from its siblings, so that it keeps its element as they change.
 * @property {Record<string, string | number>} [vars] Custom properties, without their dashes.
 * @property {Record<string, (event: any) => void>} [on]
 * @property {(element: any) => void} [entered] Called once, when the element is new.
 * @property {(element: any) => void} [updated] Called after every drawing.
 *
 * @typedef {Props & Record<string, unknown>} Attributes
 * @typedef {{ tag: string, props: Attributes, children: (Tag | string)[] }} Tag
 * @typedef {Tag | string | false | null | undefined} Maybe
 * @typedef {Maybe | Maybe[]} Child
 */

const SVG = "http://www.w3.org/2000/svg";
const SVG_TAGS = new Set(["svg", "use", "path"]);
const NOT_ATTRIBUTES = new Set(["key", "vars", "on", "entered", "updated"]);
/** @type {WeakMap<Node, Tag>} */
const drawn = new WeakMap();
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Map<string, Tag>} What `reused` has given since the last drawing. */
let given = new Map();
let givenBefore = new Map(given);

/**
 * @param {string} tag
 * @param {Attributes} [props]
 * @param {Child[]} children
 * @returns {Tag}
 */
export function h(tag, props = {}, ...children) {
  /** @type {(Tag | string)[]} */
  const present = [];
  for (const child of children) {
    if (!Array.isArray(child)) child && present.push(child);
    else for (const each of child) each && present.push(each);
  }
  return { tag, props, children: present };
}

/**
 * The last drawing's tag, if it was made from the same and in the same language. It is not compared again.
 * @param {unknown[]} inputs A name for the view, and all that the tag and its listeners depend on, as JSON can hold it.
 * @param {() => Tag} make
 */
export function reused(inputs, make) {
  const key = JSON.stringify([document.documentElement.lang, inputs]);
  const tag = givenBefore.get(key) ?? make();
  given.set(key, tag);
  return tag;
}

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/**
 * @param {Element} root
 * @param {Child[]} children
 */
export function draw(root, ...children) {
  /** @type {(() => void)[]} */
  const hooks = [];
  fill(root, h("", {}, ...children).children, hooks);
  [givenBefore, given] = [given, new Map()];
  for (const hook of hooks) hook();
}

/**
 * For `entered`: plays an animation, unless the phone is set to reduce motion. A button takes no tap on its way in,
 * since it passes over others.
 * @param {Keyframe} from
 * @param {number} duration
 * @returns {(element: HTMLElement) => void}
 */
export function arriving(from, duration, delay = 0) {
  return (element) => {
    if (lessMotion.matches) return;
    const animation = element.animate([{ ...from, offset: 0 }], {
      duration,
      delay,
      easing: "cubic-bezier(.2,.8,.3,1)",
      fill: "backwards",
    });
    if (element instanceof HTMLButtonElement) element.style.pointerEvents = "none";
    animation.onfinish = animation.oncancel = () => {
      element.style.removeProperty("pointer-events");
      animation.cancel(); // or Chrome draws the element's next fade on the main thread
    };
  };
}

/**
 * @param {Node} node
 * @param {Tag | string} child
 */
function canShow(node, child) {
  const before = drawn.get(node);
  return typeof child === "string" ? !before : before?.tag === child.tag && before.props.key === child.props.key;
}

/**
 * @param {Element} parent
 * @param {(Tag | string)[]} children
 * @param {(() => void)[]} hooks
 */
function fill(parent, children, hooks) {
  let [next, place] = [parent.firstChild, 0];
  for (; next && place < children.length && canShow(next, children[place]); next = next.nextSibling) {
    update(next, children[place++], hooks);
  }
  if (next) rearrange(parent, next, children.slice(place), hooks);
  else while (place < children.length) parent.appendChild(update(undefined, children[place++], hooks));
}

/**
 * The rest of `fill`, from the first node that does not fit.
 * @param {Element} parent
 * @param {ChildNode} first
 * @param {(Tag | string)[]} children
 * @param {(() => void)[]} hooks
 */
function rearrange(parent, first, children, hooks) {
  const last = first.previousSibling;
  /** @type {ChildNode[]} */
  const spare = [];
  for (let node = /** @type {ChildNode | null} */ (first); node; node = node.nextSibling) spare.push(node);
  const nodes = children.map((child) => {
    const found = spare.findIndex((node) => canShow(node, child));
    return update(found < 0 ? undefined : spare.splice(found, 1)[0], child, hooks);
  });
  for (const node of spare) node.remove();
  let next = last ? last.nextSibling : parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {ChildNode | undefined} node
 * @param {Tag | string} child
 * @param {(() => void)[]} hooks
 * @returns {ChildNode}
 */
function update(node, child, hooks) {
  if (typeof child === "string") {
    if (node && node.nodeValue !== child) node.nodeValue = child;
    return node ?? document.createTextNode(child);
  }
  const { tag, props } = child;
  const element = /** @type {HTMLElement} */ (
    node ?? (SVG_TAGS.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag))
  );
  const before = drawn.get(element);
  if (before === child) return element;
  setProps(element, before?.props ?? {}, props);
  drawn.set(element, child);
  fill(element, child.children, hooks);
  if (props.entered && !node) hooks.push(() => props.entered?.(element));
  if (props.updated) hooks.push(() => props.updated?.(element));
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Attributes} before
 * @param {Attributes} props
 */
function setProps(element, before, props) {
  for (const name in before) if (!(name in props)) element.removeAttribute(name);
  for (const name in props) {
    const value = props[name];
    if (value === before[name] || NOT_ATTRIBUTES.has(name)) continue;
    if (value === undefined || value === null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const name in before.vars) if (props.vars?.[name] === undefined) element.style.removeProperty(`--${name}`);
  for (const name in props.vars) {
    if (props.vars[name] !== before.vars?.[name]) element.style.setProperty(`--${name}`, String(props.vars[name]));
  }
  for (const type in props.on) if (!before.on?.[type]) element.addEventListener(type, dispatch);
}

/** @param {Event} event */
function dispatch(event) {
  drawn.get(/** @type {Node} */ (event.currentTarget))?.props.on?.[event.type]?.(event);
}
