import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { Connection } from "./connection.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);
const refusal = (code) => ({ refusal: { code, facts: {} } });

/** A connection whose server the test plays by hand. */
function dial(options = {}) {
  const channels = [];
  const transport = (listener) => {
    const channel = { ...listener, sent: [], isClosed: false };
    channels.push(channel);
    return { send: (message) => channel.sent.push(message), close: () => Object.assign(channel, { isClosed: true }) };
  };
  const server = {
    channels,
    get channel() {
      return channels.at(-1);
    },
    asked: (name) => channels.flatMap(({ sent }) => sent).filter((message) => message.name === name),
    answer(name, message) {
      server.channel.receive({ name: "answer", ticket: server.asked(name).at(-1).ticket, message });
    },
    show(seq, view = { count: seq }) {
      server.channel.receive({ name: "view", message: { seq, now: 0, running: true, view } });
      server.answer("join", { kind: "table", messageKb: 1 });
    },
    admit(seq = 1) {
      server.channel.opened();
      server.show(seq);
    },
    update(since, seq, notices = []) {
      const message = { since, seq, now: 0, running: true, patch: [[["count"], seq]], notices };
      server.channel.receive({ name: "update", message });
    },
  };
  return { server, connection: new Connection({ code: "TEST", transport, ...options }) };
}

function online(options) {
  const dialled = dial(options);
  dialled.server.admit();
  return dialled;
}

describe("actions", () => {
  test("wait for the room to be joined, and then go one at a time, in order", async () => {
    const { server, connection } = dial();
    const answers = [connection.act("first"), connection.act("second")];
    expect(connection.state).toMatchObject({ status: "connecting", pending: ["first", "second"] });
    server.admit();
    expect(server.asked("act").map(({ message }) => message.action)).toEqual(["first"]);
    server.answer("act", { seq: 2 });
    server.answer("act", refusal("paused"));
    expect(await Promise.all(answers)).toEqual([undefined, { code: "paused", facts: {} }]);
    expect(connection.state.pending).toEqual([]);
  });

  test("go again with the same id when the channel is lost before the answer", async () => {
    const { server, connection } = online();
    const answer = connection.act("move");
    server.channel.closed();
    expect(connection.state).toMatchObject({ status: "offline", view: { count: 1 }, pending: ["move"] });
    await pass(200);
    server.admit(2);
    const [first, second] = server.asked("act");
    expect(second.message).toEqual(first.message);
    server.answer("act", { seq: 2 });
    expect(await answer).toBeUndefined();
  });

  test.each([
    ["not-saved", true],
    ["too-fast", false],
  ])("go again half a second after %s", async (code, isUnsaved) => {
    const { server, connection } = online();
    connection.act("move");
    server.answer("act", refusal(code));
    await pass(499);
    expect([server.asked("act").length, connection.state.isUnsaved]).toEqual([1, isUnsaved]);
    await pass(1);
    expect(server.asked("act")[1].message.id).toBe(server.asked("act")[0].message.id);
    server.answer("act", { seq: 2 });
    expect(connection.state).toMatchObject({ pending: [], isUnsaved: false });
  });

  test("are sent once when the channel is lost during that half second", async () => {
    const { server, connection } = online();
    connection.act("move");
    server.answer("act", refusal("not-saved"));
    server.channel.closed();
    await pass(200);
    server.admit();
    await pass(1000);
    expect(server.channel.sent.map(({ name }) => name)).toEqual(["join", "act"]);
  });

  test("are refused unsent when they are over the server's limit", async () => {
    const { server, connection } = online();
    expect(await connection.act("x".repeat(1000))).toEqual({ code: "too-large", facts: { limit: 1 } });
    expect(server.asked("act")).toEqual([]);
  });

  test("outlast a reload in the keeper", async () => {
    const kept = new Map();
    const keeper = {
      load: () => [...kept.values()],
      add: (act) => kept.set(act.id, act),
      remove: (id) => kept.delete(id),
    };
    const before = online({ keeper });
    const answer = before.connection.act("move");
    before.connection.close();
    expect(await answer).toMatchObject({ code: "closed" });

    const { server } = online({ keeper });
    expect(server.asked("act")[0].message).toEqual(before.server.asked("act")[0].message);
    server.answer("act", { seq: 2 });
    expect(kept.size).toBe(0);
  });
});

describe("the view", () => {
  test("follows updates, and is fetched whole when one does not fit", () => {
    const { server, connection } = online();
    const notices = [];
    connection.listen((notice) => notices.push(notice));
    server.update(1, 2, ["fits"]);
    server.update(3, 4, ["skips one"]);
    expect([connection.state.view, notices, server.asked("join").length]).toEqual([{ count: 2 }, ["fits"], 2]);
    server.show(4);
    expect(connection.state).toMatchObject({ seq: 4, view: { count: 4 } });
  });

  test("is fetched whole when a beat shows that the room has moved on", async () => {
    const { server } = online();
    await pass(2000);
    server.answer("beat", { seq: 5, now: 0, running: true });
    expect(server.asked("join")).toHaveLength(2);
  });
});

describe("the link", () => {
  test("is given up 4 s after a question that nothing follows", async () => {
    const { server, connection } = online();
    const first = server.channel;
    connection.act("move");
    await pass(3999);
    expect(connection.state.status).toBe("online");
    await pass(201);
    expect([connection.state.status, first.isClosed, server.channels.length]).toEqual(["offline", true, 2]);
  });

  test("is kept through a minute's download, for as long as parts keep coming", async () => {
    const { server, connection } = dial();
    server.channel.opened();
    for (let part = 0; part < 20; part++) {
      await pass(3000);
      server.channel.progressed();
    }
    server.show(1);
    expect([connection.state.status, server.channels.length]).toEqual(["online", 1]);
    // Or the server would take the phone for gone.
    expect(server.asked("beat").length).toBeGreaterThanOrEqual(6);
  });

  test("is kept while the store is slow, since beats are answered", async () => {
    const { server, connection } = online();
    connection.act("move");
    for (let beat = 0; beat < 10; beat++) {
      await pass(2000);
      server.answer("beat", { seq: 1, now: 0, running: true });
    }
    expect([server.channels.length, server.asked("act").length]).toEqual([1, 1]);
  });

  test("is tried again and again, never more than 1.5 s apart, also when opening hangs", async () => {
    const { server, connection } = dial();
    for (let tries = 1; tries <= 8; tries++) {
      expect(server.channels).toHaveLength(tries);
      server.channel.closed();
      await pass(1500);
    }
    await pass(4000 + 1500);
    expect([server.channels.length, connection.state.status]).toEqual([10, "offline"]);
  });

  test("joins again after a refusal that may pass, and stays out after one that will not", async () => {
    const { server, connection } = dial();
    server.channel.opened();
    server.answer("join", refusal("not-saved"));
    await pass(2000);
    server.answer("join", refusal("no-such-table"));
    await pass(20_000);
    expect(server.asked("join")).toHaveLength(2);
    await expect(connection.until()).rejects.toThrow("no-such-table");
  });

  test("stays shut when the server turns it away, until it is asked to rejoin", async () => {
    const { server, connection } = dial();
    server.channel.opened();
    server.channel.receive({ name: "refused", message: refusal("too-many-connections").refusal });
    await pass(20_000);
    expect([connection.state.refusal.code, server.channels.length]).toEqual(["too-many-connections", 1]);
    connection.rejoin();
    server.admit();
    expect(connection.state).toMatchObject({ status: "online", refusal: undefined });
  });

  test.each(["online", "retrying", "going offline"])("leaves no timer behind when closed while %s", (when) => {
    const { server, connection } = online();
    connection.act("move");
    if (when === "retrying") server.answer("act", refusal("not-saved"));
    if (when === "going offline") {
      connection.watch(() => connection.state.status === "offline" && connection.close());
      server.channel.closed();
    } else connection.close();
    expect([vi.getTimerCount(), server.channel.isClosed, connection.state.status]).toEqual([0, true, "closed"]);
  });
});
