// Building the page. Text goes in only as text nodes, so a name can never become markup.

export function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.classList.add(...classes.filter(Boolean));
  made.append(...children.filter((child) => child !== null && child !== ""));
  return made;
}

export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function classesOf(creature, turn) {
  const side = ["party", "foes"].includes(creature.side) ? creature.side : "others";
  return [side, creature.down && "down", creature.tag === turn && "acting"].filter(Boolean);
}
