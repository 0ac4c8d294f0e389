// `rumpus/client` as the first release built it. It speaks Socket.IO, and must play at every later server.
import { io } from "socket.io-client";
import { n as refuse } from "./refusal-Dftmgoa0.js";
// src/protocol/messages.ts
/** Refusals that leave the action's fate open, so the client sends it again. */
var RETRY_CODES = ["not-saved", "too-fast"];
// src/protocol/patch.ts
function applyPatch(view, patch) {
	return patch.reduce((reached, change) => changed(reached, change, 0), view);
}
function changed(node, change, depth) {
	const [path, value] = change;
	const key = path[depth];
	if (key === void 0) return value;
	const isRemoval = change.length === 1 && depth === path.length - 1;
	if (Array.isArray(node)) {
		const list = node.slice(0, isRemoval ? Number(key) : void 0);
		if (!isRemoval) list[Number(key)] = changed(node[Number(key)], change, depth + 1);
		return list;
	}
	const branch = node;
	if (isRemoval) return Object.fromEntries(Object.entries(branch).filter(([name]) => name !== key));
	return {
		...branch,
		[key]: changed(own(branch, String(key)), change, depth + 1)
	};
}
function own(branch, key) {
	return Object.hasOwn(branch, key) ? branch[key] : void 0;
}
// src/client/api.ts
var ApiError = class extends Error {
	name = "ApiError";
	code;
	constructor(code, message) {
		super(message);
		this.code = code;
	}
};
function serverUrl({ url }, path) {
	return new URL(path, url.endsWith("/") ? url : `${url}/`);
}
/** Calls a route under `/api`. It throws an `ApiError` whose message can be shown to a person. */
async function request(device, method, path, body) {
	const response = await fetch(serverUrl(device, `api/${path}`), {
		method,
		headers: {
			authorization: `Bearer ${device.secret}`,
			"content-type": "application/json"
		},
		body: body === void 0 ? void 0 : JSON.stringify(body)
	}).catch(() => void 0);
	const reply = await response?.json().catch(() => void 0);
	if (response?.ok && reply !== void 0) return reply;
	const { code = "unreachable", message = "The server cannot be reached. Check the Wi-Fi." } = reply?.error ?? {};
	throw new ApiError(code, message);
}
// src/client/heartbeat.ts
var QUIET_MS = 2e3;
/** Only a beat's answer can set the clock back, so a busy link still gets one this often. */
var LONGEST_MS = 1e4;
/** Says when to make sure of a link. While messages keep coming, they show that it is sound. */
var Heartbeat = class {
	heardAt = 0;
	beat;
	/** The first beat is due soon, however busy the link is. */
	beatAt = performance.now() + QUIET_MS - LONGEST_MS;
	timer;
	constructor(beat) {
		this.beat = beat;
		this.timer = setTimeout(() => this.look(), QUIET_MS);
	}
	hear() {
		this.heardAt = performance.now();
	}
	stop() {
		clearTimeout(this.timer);
	}
	look() {
		const now = performance.now();
		const wait = Math.min(this.heardAt + QUIET_MS, this.beatAt + LONGEST_MS) - now;
		this.timer = setTimeout(() => this.look(), wait > 0 ? wait : QUIET_MS);
		if (wait > 0) return;
		this.beatAt = now;
		this.beat();
	}
};
// src/client/outbox.ts
/** Actions that have no answer yet, oldest first. */
var Outbox = class {
	acts;
	keeper;
	waiting = /* @__PURE__ */ new Map();
	constructor(keeper) {
		this.keeper = keeper;
		this.acts = keeper?.load() ?? [];
	}
	add(act) {
		this.acts = [...this.acts, act];
		this.keeper?.add(act);
		return new Promise((resolve) => this.waiting.set(act.id, resolve));
	}
	answer(id, refusal) {
		this.acts = this.acts.filter((act) => act.id !== id);
		this.keeper?.remove(id);
		this.waiting.get(id)?.(refusal);
		this.waiting.delete(id);
	}
	/** Tells those who are waiting that no answer will come here. The keeper still has their actions. */
	abandon(refusal) {
		for (const resolve of this.waiting.values()) resolve(refusal);
		this.waiting.clear();
	}
};
// src/client/room-clock.ts
/** An answer that took longer than this says little about the time. */
var SLOW_MS = 400;
var JITTER_MS = 100;
/** The room's time between messages. */
var RoomClock = class {
	stoppedAt = 0;
	offset = 0;
	lag = 0;
	era;
	now() {
		return this.stoppedAt ?? Math.round(performance.now() + this.offset);
	}
	/** `roundTrip` is known only for the answer to a beat, which alone may set the clock back. */
	set({ now, running, era }, roundTrip) {
		if (roundTrip !== void 0) this.lag = Math.min(roundTrip / 2, SLOW_MS);
		const offset = now + this.lag - performance.now();
		const isFresh = this.stoppedAt !== void 0 || era !== this.era || offset > this.offset;
		const isTrustedBack = roundTrip !== void 0 && roundTrip < SLOW_MS && this.offset - offset > JITTER_MS;
		if (isFresh || isTrustedBack) this.offset = offset;
		this.era = era;
		this.stoppedAt = running ? void 0 : now;
	}
	/** Believes the reading whatever it says, as after a restart. */
	reset(beat) {
		this.stoppedAt = beat.now;
		this.set(beat);
	}
};
// src/client/secret.ts
/** Random hex. `crypto.randomUUID` is missing on plain http, and `getRandomValues` is not. */
function randomHex(bytes) {
	const random = crypto.getRandomValues(new Uint8Array(bytes));
	return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
/** What a device keeps in place of an account. */
function newSecret() {
	return randomHex(24);
}
// src/client/connection.ts
var PATIENCE_MS = 4e3;
var RETRY_MS = 500;
/** One room, followed through drop-outs and restarts. Actions go out in order, until each is answered. */
var Connection = class {
	state;
	join;
	socket;
	outbox;
	clock = new RoomClock();
	watchers = /* @__PURE__ */ new Set();
	listeners = /* @__PURE__ */ new Set();
	heartbeat;
	isSending = false;
	isJoining = false;
	messageKb = 64;
	constructor({ code, tv, keeper, ...device }) {
		this.join = {
			code,
			tv
		};
		this.outbox = new Outbox(keeper);
		this.state = {
			status: "connecting",
			seq: 0,
			pending: this.pending(),
			isUnsaved: false
		};
		const { origin, pathname } = serverUrl(device, "socket.io");
		this.socket = io(origin, {
			path: pathname,
			auth: {
				secret: device.secret,
				protocol: 1
			},
			transports: ["websocket"],
			forceNew: true,
			reconnectionDelay: 200,
			reconnectionDelayMax: 1500,
			timeout: PATIENCE_MS
		});
		this.socket.on("connect", () => this.enter());
		this.socket.on("disconnect", () => this.lose());
		this.socket.on("connect_error", ({ message }) => this.socket.active ? this.lose() : this.turnAway(refuse(message)));
		this.socket.on("view", (snapshot) => this.draw(snapshot));
		this.socket.on("update", (update) => this.follow(update));
		this.socket.on("stopped", () => this.turnAway(refuse("stopped")));
		this.heartbeat = new Heartbeat(() => this.check());
	}
	/** Game time at a table; milliseconds since 1970 at an event. */
	now = () => this.clock.now();
	/** Resolves with the refusal, or with nothing once the action is stored and `state.view` shows it. */
	act = (action) => {
		if (this.state.status === "closed") return Promise.resolve(refuse("closed"));
		const act = {
			id: randomHex(8),
			seen: this.state.seq,
			at: Math.max(0, this.now()),
			action
		};
		const answered = this.outbox.add(act);
		this.change({ pending: this.pending() });
		this.send();
		return answered;
	};
	/** Calls back whenever `state` changes. Returns the function that stops it. */
	watch = (changed) => {
		this.watchers.add(changed);
		return () => this.watchers.delete(changed);
	};
	listen = (listener) => {
		this.listeners.add(listener);
		return () => this.listeners.delete(listener);
	};
	/** Resolves with the first view that passes the test. Rejects if the room refuses or the connection is closed. */
	until(test = () => true) {
		return new Promise((resolve, reject) => {
			const look = () => {
				const { status, view, refusal } = this.state;
				if (status === "online" && view !== void 0 && test(view)) resolve(view);
				else if (status === "refused" || status === "closed") reject(new Error(refusal?.code ?? status));
				else return;
				stop();
			};
			const stop = this.watch(look);
			look();
		});
	}
	/** Makes sure of the link now. A page calls it when it wakes. */
	check() {
		if (this.state.status === "offline") this.enter();
		if (this.state.status !== "online") return;
		const sentAt = performance.now();
		this.socket.timeout(PATIENCE_MS).emit("beat", (error, beat) => {
			if (error) this.doubt(sentAt);
			else if ("refusal" in beat) return;
			else if (beat.seq !== this.state.seq) this.enter();
			else this.clock.set(beat, performance.now() - sentAt);
		});
	}
	/** Tries again after a refusal. */
	rejoin() {
		this.change({
			status: "connecting",
			refusal: void 0
		});
		this.socket.connect();
		this.enter();
	}
	close() {
		this.heartbeat.stop();
		this.change({ status: "closed" });
		this.socket.disconnect();
		this.outbox.abandon(refuse("closed"));
	}
	pending() {
		return this.outbox.acts.map(({ action }) => action);
	}
	change(change) {
		if (this.state.status === "closed") return;
		this.state = {
			...this.state,
			...change
		};
		for (const changed of [...this.watchers]) changed();
	}
	lose() {
		if (this.state.status !== "refused" && this.state.status !== "offline") this.change({ status: "offline" });
	}
	turnAway(refusal) {
		this.change({
			status: "refused",
			refusal
		});
	}
	/** A link that has been silent since a question was asked is dead, whatever the system thinks of it. */
	doubt(askedAt) {
		if (this.socket.connected && this.heartbeat.heardAt < askedAt) this.socket.disconnect().connect();
	}
	enter() {
		if (!this.socket.connected || this.isJoining) return;
		this.isJoining = true;
		const sentAt = performance.now();
		this.heartbeat.heardAt = sentAt - 1;
		this.socket.timeout(2 * PATIENCE_MS).emit("join", this.join, (error, joined) => {
			this.isJoining = false;
			if (error) this.doubt(sentAt);
			if (error || RETRY_CODES.includes(joined.refusal?.code ?? "")) this.lose();
			else if (joined.refusal) this.turnAway(joined.refusal);
			else {
				this.messageKb = joined.messageKb ?? this.messageKb;
				this.change({
					status: "online",
					kind: joined.kind,
					refusal: void 0
				});
			}
			this.send();
		});
	}
	draw(snapshot) {
		this.heartbeat.hear();
		this.clock.reset(snapshot);
		this.change({
			view: snapshot.view,
			seq: snapshot.seq
		});
	}
	follow(update) {
		this.heartbeat.hear();
		if (update.since !== this.state.seq) {
			this.enter();
			return;
		}
		this.clock.set(update);
		this.change({
			view: applyPatch(this.state.view, update.patch),
			seq: update.seq
		});
		for (const notice of update.notices) for (const listener of [...this.listeners]) listener(notice);
	}
	send() {
		const act = this.outbox.acts[0];
		if (!act || this.isSending || this.state.status !== "online") return;
		this.isSending = true;
		const sendNext = () => {
			this.isSending = false;
			this.send();
		};
		const settle = (refusal) => {
			this.outbox.answer(act.id, refusal);
			this.change({
				pending: this.pending(),
				isUnsaved: false
			});
			sendNext();
		};
		if (new TextEncoder().encode(JSON.stringify(act)).length > this.messageKb * 1e3) {
			settle(refuse("too-large", { limit: this.messageKb }));
			return;
		}
		this.socket.timeout(PATIENCE_MS).emit("act", act, (error, answer) => {
			if (!error && answer.update) this.follow(answer.update);
			const code = error ? void 0 : answer.refusal?.code;
			if (error || RETRY_CODES.includes(code ?? "")) {
				if (code === "not-saved") this.change({ isUnsaved: true });
				setTimeout(sendNext, error ? 0 : RETRY_MS);
				return;
			}
			this.heartbeat.hear();
			settle(answer.refusal);
		});
	}
};
// src/client/table.ts
/** Makes a table that this device hosts, and returns its code. */
async function makeTable(device, table) {
	return (await request(device, "POST", "tables", table)).code;
}
// src/client/index.ts
/** Connects to a table as a watcher, who may then sit down. The same secret gets the same seats back. */
function joinTable(where) {
	return new Connection(where);
}
export { joinTable, makeTable, newSecret };
