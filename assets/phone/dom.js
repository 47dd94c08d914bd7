// Describes elements, and changes the page to match. An element that is still wanted is kept,
// and with it its typed text, its focus and any finger on it. Strings only ever become text.

/** `h("p.soft", {…}, "words")`. Besides attributes there are `key`, `vars`, `value` and `on…`. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const props = rest[0]?.constructor === Object && !rest[0].tag ? rest.shift() : {};
  const { key = "", class: more, ...others } = props;
  return {
    tag,
    key: `${selector} ${key}`,
    props: { ...others, class: [...classes, more].filter(Boolean).join(" ") || null },
    children: rest.flat(Infinity).filter((child) => child || child === 0),
  };
}

const described = new WeakMap();

export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const wanted = children.filter((child) => child || child === 0).map((child) => {
    const at = spare.findIndex((node) =>
      child.tag ? described.get(node)?.key === child.key : node.nodeType === Node.TEXT_NODE,
    );
    return update(at < 0 ? create(child) : spare.splice(at, 1)[0], child);
  });
  // First, so that no element that stays has to be moved, which would take its focus.
  spare.forEach((node) => node.remove());
  wanted.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

function create(child) {
  return child.tag ? document.createElement(child.tag) : document.createTextNode("");
}

function update(node, child) {
  if (!child.tag) {
    if (node.data !== String(child)) node.data = child;
    return node;
  }
  const before = described.get(node)?.props ?? {};
  described.set(node, child);
  patch(node, child.children);
  for (const name of Object.keys({ ...before, ...child.props })) {
    if (before[name] !== child.props[name]) set(node, name, child.props[name], before[name]);
  }
  return node;
}

function set(node, name, value, before) {
  if (name.startsWith("on")) {
    node[name] = value ?? null;
  } else if (name === "value") {
    if (node.value !== value) node.value = value;
  } else if (name === "vars") {
    // The policy forbids the style attribute, but not this.
    for (const each of Object.keys({ ...before, ...value })) {
      node.style.setProperty(`--${each}`, value?.[each] ?? "");
    }
  } else if (value === null || value === undefined || value === false) {
    node.removeAttribute(name);
  } else {
    node.setAttribute(name, value === true ? "" : value);
  }
}
