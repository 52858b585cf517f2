// The board: zones with their melees, or a grid.

import { classesOf, element, shape } from "./elements.js";

const TERRAIN = { "#": "wall", "+": "door", "/": "doorway", "~": "difficult", O: "pit", w: "water", "^": "climb" };
const TERRAIN_SIGNS = { door: "+", doorway: "/", difficult: "~", water: "≈", climb: "^" };

export function drawBoard(pane, state) {
  const board = state.board;
  if (!board) {
    pane.replaceChildren();
    return;
  }
  const picture = board.kind === "grid" ? grid(board, state) : zones(board, state);
  pane.replaceChildren(picture, ...board.notes.map((note) => element("p", ["note"], note)));
  if (board.kind === "zones") {
    shrinkToFit(pane, picture);
    for (const melee of pane.querySelectorAll(".melee")) drawLinks(melee);
  }
}

function zones(board, state) {
  const boxes = board.zones.flatMap((zone, place) => {
    const isLast = place === board.zones.length - 1;
    return isLast || !zone.onward ? [box(zone, state)] : [box(zone, state), element("div", ["road"], zone.onward)];
  });
  return element("div", ["zones"], ...boxes);
}

function box(zone, state) {
  const living = zone.tokens.filter((token) => !token.dead);
  const linked = new Set(zone.links.flat());
  const loose = living.filter((token) => !linked.has(token.tag));
  const dead = zone.tokens.filter((token) => token.dead).map((token) => token.name);
  return element(
    "section",
    ["zone", !living.length && "empty"],
    element("h2", [], zone.name),
    ...melees(living, zone.links).map((melee) => meleeOf(melee, zone, state)),
    element("div", ["loose"], ...loose.map((token) => chip(token, zone, state))),
    ...zone.areas.map((area) => element("p", ["area"], area)),
    ...zone.notes.map((note) => element("p", ["note"], note)),
    dead.length ? element("p", ["note"], `† ${dead.join(", ")}`) : null,
  );
}

// Each is those who are joined by links, however indirectly.
function melees(tokens, links) {
  const groupOf = new Map(tokens.map((token) => [token.tag, { tokens: [token], links: [] }]));
  for (const link of links) {
    const [group, other] = link.map((tag) => groupOf.get(tag));
    if (!group || !other) continue;
    if (other !== group) {
      group.tokens.push(...other.tokens);
      group.links.push(...other.links);
      for (const token of other.tokens) groupOf.set(token.tag, group);
    }
    group.links.push(link);
  }
  return [...new Set(groupOf.values())].filter((group) => group.links.length);
}

function meleeOf(melee, zone, state) {
  const leftSide = (melee.tokens.find((token) => token.side === "party") ?? melee.tokens[0]).side;
  const column = (tokens) => element("div", ["column"], ...tokens.map((token) => chip(token, zone, state)));
  const made = element(
    "div",
    ["melee"],
    column(melee.tokens.filter((token) => token.side === leftSide)),
    column(melee.tokens.filter((token) => token.side !== leftSide)),
  );
  made.links = melee.links;
  return made;
}

function chip(token, zone, state) {
  const states = [...token.states, ...token.areas.map((place) => zone.areas[place])];
  if (token.on_the_way) states.push(state.texts["on-the-way"]);
  const made = element(
    "div",
    ["chip", ...classesOf(token, state.turn), token.feature && "feature", token.areas.length && "in-area"],
    token.name,
    states.length ? element("small", [], states.join(", ")) : null,
  );
  made.dataset.tag = token.tag;
  return made;
}

// On a TV nobody can scroll, so a full board is drawn smaller.
function shrinkToFit(pane, picture) {
  for (let size = 1.3; size > 0.55; size -= 0.1) {
    picture.style.fontSize = `${size}em`;
    if (pane.scrollHeight <= pane.clientHeight && pane.scrollWidth <= pane.clientWidth) return;
  }
}

// The browser has laid the names out; the lines go between wherever they came to stand.
function drawLinks(melee) {
  const frame = melee.getBoundingClientRect();
  const chips = new Map([...melee.querySelectorAll(".chip")].map((made) => [made.dataset.tag, made]));
  const [left, right] = [...melee.children].map((column) => column.getBoundingClientRect());
  const middle = (left.right + right.left) / 2;
  const end = (tag) => {
    const place = chips.get(tag).getBoundingClientRect();
    const x = place.left < middle ? place.right : place.left;
    return [x - frame.left, place.top + place.height / 2 - frame.top];
  };
  const paths = melee.links.map((link) => {
    const [[x1, y1], [x2, y2]] = link.map(end);
    const bend = middle - frame.left;
    const kind = link.some((tag) => chips.get(tag).classList.contains("feature")) ? "link to-feature" : "link";
    return shape("path", { class: kind, d: `M ${x1} ${y1} C ${bend} ${y1} ${bend} ${y2} ${x2} ${y2}` });
  });
  melee.append(shape("svg", { class: "links" }, ...paths));
}

function grid(board, state) {
  const [left, top] = board.origin;
  const square = (kind, [x, y]) => shape("rect", { class: kind, x, y, width: 1, height: 1 });
  const label = (kind, text, x, y) => shape("text", { class: kind, x, y }, text);
  const parts = [];
  board.rows.forEach((row, down) => {
    const y = top + down;
    parts.push(label("ruler", y + 1, left - 0.4, y + 0.5));
    [...row].forEach((sign, across) => {
      const kind = TERRAIN[sign] ?? "floor";
      parts.push(square(`square ${kind}`, [left + across, y]));
      if (TERRAIN_SIGNS[kind]) parts.push(label("sign", TERRAIN_SIGNS[kind], left + across + 0.5, y + 0.5));
    });
  });
  board.columns.forEach((name, across) => parts.push(label("ruler", name, left + across + 0.5, top - 0.35)));
  parts.push(...board.covered.map((at) => square("covered", at)));
  parts.push(...board.things.map(([x, y]) => label("sign", "‡", x + 0.8, y + 0.25)));
  parts.push(...board.pieces.map((piece) => counter(piece, state)));
  const viewBox = [left - 0.8, top - 0.8, board.columns.length + 0.9, board.rows.length + 0.9].join(" ");
  return shape("svg", { class: "grid", viewBox }, ...parts);
}

// The party's counters are square and the others' round, so that colour is not the only sign.
function counter(piece, state) {
  const [x, y] = piece.at;
  const size = piece.width - 0.12;
  const corner = piece.side === "party" ? 0.12 : size / 2;
  return shape(
    "g",
    { class: ["counter", ...classesOf(piece, state.turn)].join(" ") },
    shape("title", {}, piece.name),
    shape("rect", { x: x + 0.06, y: y + 0.06, width: size, height: size, rx: corner }),
    shape("text", { x: x + piece.width / 2, y: y + piece.width / 2 }, piece.dead ? "†" : piece.tag.replaceAll(".", "")),
  );
}
