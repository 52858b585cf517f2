// Keeps the page in step with the server, and says so whenever it may not be.

import { drawBoard } from "./board.js";
import { classesOf, element } from "./elements.js";

const SILENCE_MS = 6000; // three of the server's heartbeats
const RETRY_MS = 1000;

const part = (id) => document.getElementById(id);
let state = null;
let trouble = null; // the name of one of the state's texts
let deadline = null;
let stream = null;
let heardAt = Date.now();
let retry = null;

function take(fresh) {
  state = fresh;
  deadline = state.timer && Date.now() + state.timer.left * 1000;
  draw();
}

function setTrouble(name) {
  trouble = name;
  if (!state) return;
  const text = trouble ? state.texts[trouble] : state.notice;
  part("notice").textContent = text ?? "";
  part("notice").hidden = !text;
  document.body.classList.toggle("stale", trouble === "lost");
  document.body.classList.toggle("shut-out", trouble === "gone");
}

function connect() {
  stream?.close();
  clearTimeout(retry);
  heardAt = Date.now();
  stream = new EventSource("events");
  stream.addEventListener("alive", () => (heardAt = Date.now()));
  stream.onmessage = (event) => {
    heardAt = Date.now();
    trouble = null;
    take(JSON.parse(event.data));
  };
  stream.onerror = findOutWhy;
}

// An EventSource does not tell why it failed, and gives up for good after a refusal.
async function findOutWhy() {
  const failed = stream;
  const wasRefused = failed.readyState === EventSource.CLOSED;
  failed.close();
  let why = "lost";
  let fresh = null;
  try {
    const reply = await fetch("state");
    if (reply.status === 404) why = "gone";
    if (reply.ok) fresh = await reply.json();
    if (reply.ok && wasRefused) why = "full";
  } catch {
    // The server is away, which is what "lost" says.
  }
  if (stream !== failed) return;
  if (fresh) take(fresh);
  setTrouble(why);
  retry = setTimeout(connect, RETRY_MS);
}

// A phone that has slept has a stream that is dead, and no error to show for it.
function watch() {
  if (Date.now() - heardAt > SILENCE_MS) {
    if (trouble !== "gone") setTrouble("lost");
    connect();
  }
  drawTimer();
}

function drawTimer() {
  const left = deadline && Math.ceil((deadline - Date.now()) / 1000);
  const isLate = deadline !== null && left <= 0;
  const clock = deadline ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "";
  part("timer").textContent = isLate ? state.texts.late : clock;
  part("timer").classList.toggle("late", isLate);
}

function health(row) {
  if (row.hp === null) return element("span", ["wounds"], row.wounds);
  const numbers = row.max_hp === null ? `${row.hp}` : `${row.hp}/${row.max_hp}`;
  const gauge = row.max_hp ? element("meter", []) : null;
  if (gauge) Object.assign(gauge, { max: 1, low: 0.25, high: 0.5, optimum: 1, value: row.hp / row.max_hp });
  return element("span", ["health"], gauge, numbers);
}

function orderRow(row) {
  const isNext = row.tag === state.next;
  return element(
    "li",
    [...classesOf(row, state.turn), isNext && "next"],
    element("span", ["mark"], row.tag === state.turn ? "▶" : isNext ? "▷" : ""),
    element("span", ["tag"], row.tag.replaceAll(".", "")),
    element("span", ["name"], row.name),
    health(row),
    row.conditions.length ? element("span", ["conditions"], row.conditions.join(", ")) : null,
  );
}

function drawTurn(id, tag) {
  const row = state.order.find((other) => other.tag === tag);
  part(id).replaceChildren(...(row ? [element("small", [], state.texts[id]), row.name] : []));
}

// It scrolls only the pane, so that a player who is reading further down the page is left there.
function keepInView(pane) {
  const acting = pane.querySelector(".acting");
  if (!acting) return;
  const offset = acting.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  pane.scrollTop += offset - (pane.clientHeight - acting.getBoundingClientRect().height) / 3;
}

function draw() {
  document.documentElement.lang = state.language;
  document.title = state.name || "fracas";
  setTrouble(trouble);
  part("name").textContent = state.name;
  part("clock").textContent = state.clock;
  drawTurn("now", state.turn);
  drawTurn("next", state.next);
  drawTimer();
  part("order").setAttribute("aria-label", state.texts.order);
  part("order").replaceChildren(...state.order.map(orderRow));
  part("log").setAttribute("aria-label", state.texts.log);
  part("log").replaceChildren(...state.log.map((line) => element("li", [line.kind], line.text)));
  drawBoard(part("board"), state);
  keepInView(part("order"));
  keepInView(part("board"));
  part("log").scrollTop = part("log").scrollHeight;
}

addEventListener("resize", () => state && draw());
addEventListener("online", connect);
document.addEventListener("visibilitychange", watch);
setInterval(watch, 250);
connect();
