import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Classroom, built, isFirefox, laptop, linkTo, onDisk, phone, until } from "./driver.mjs";

const room = await Classroom.start();
after(() => room.end());
const onlyChromium = { skip: isFirefox && "Puppeteer cannot do this in Firefox" };
const numbered = (count) => Array.from({ length: count }, (_, index) => `DB ${index + 1}`);

test("the page is one file of at most 8 MB, and asks its site for nothing else", async () => {
    assert.ok(statSync(built("ringlab.html")).size <= 8_000_000);
    await using tab = await room.open(room.hosted);
    await tab.click("add");
    await tab.hears(/DB 4 joined/);
    assert.deepEqual(room.requests, ["/ringlab.html"]);
});

test("it works in a frame that has no storage", onlyChromium, async () => {
    await using tab = await room.tab(new URL("course.html", room.hosted).href);
    tab.frame = await (await tab.page.waitForSelector("iframe")).contentFrame();
    await tab.started();
    const first = await until(tab.spoken, "a caption");
    await tab.click("onward");
    await until(async () => (await tab.spoken()) !== first, "the next step");
});

test("every rule places keys as the desktop does", async () => {
    // The desktop lists its rules when it refuses an unknown one.
    const choicesOf = (field) => {
        try {
            room.desktop("report", room.file("unknown.ringlab", JSON.stringify({ ringlab: 1, [field]: "?" })));
        } catch (refusal) {
            return /one of (.*?)(, not|$)/m.exec(refusal.stderr)[1].match(/[a-z][a-z0-9-]+/g).map((choice) => ({ [field]: choice }));
        }
    };
    const rules = [...choicesOf("strategy").map((rule) => ({ ...rule, replicas: 2 })), ...choicesOf("system"), ...choicesOf("hash")];
    assert.ok(rules.length > 25);
    const wide = rules.filter((rule) => rule.strategy).map((rule) => ({ ...rule, hash: "xxh3", space: "2^64" }));
    await using tab = await room.open(onDisk);
    for (const [index, rule] of [...rules, ...wide].entries()) {
        const scenario = { ...rule, nodes: numbered(6), keys: { count: 2000 }, steps: [{ add: `новая${index}` }] };
        room.desktop("export", room.file("rule.ringlab", JSON.stringify({ ringlab: 1, ...scenario })), "-o", "rule.csv");
        await tab.page.evaluate((fragment) => (location.hash = fragment), linkTo(scenario));
        await tab.hears(new RegExp(`новая${index}`));
        const { bytes } = await tab.exportAs("CSV");
        assert.ok(bytes.equals(readFileSync(join(room.folder, "rule.csv"))), JSON.stringify(rule));
    }
});

test("each kind of export arrives as a download", async () => {
    await using tab = await room.open(`${onDisk}#lesson=add-remove&step=2`);
    for (const [format, name, start] of [["PNG", "add-remove.png", "\x89PNG"], ["SVG", "add-remove.svg", "<?xml"], ["PDF", "add-remove.pdf", "%PDF"], ["GIF", "add-remove.gif", "GIF89a"]]) {
        const file = await tab.exportAs(format);
        assert.equal(file.name, name);
        assert.ok(file.bytes.toString("latin1").startsWith(start), format);
    }
    await tab.click("Class", "worksheets", "Save…");
    const { name, bytes } = await tab.download();
    assert.deepEqual(execFileSync("unzip", ["-Z1", room.file(name, bytes)], { encoding: "utf8" }).trim().split("\n").sort(), ["worksheets-answers.pdf", "worksheets.pdf"]);
});

test("a page from the desktop opens on its scenario, exports itself, and keeps text as text", async () => {
    const name = "</script><b>é";
    room.desktop("export", room.file("odd.ringlab", JSON.stringify({ ringlab: 1, nodes: ["A"], keys: { count: 50 }, steps: [{ add: name }] })), "-o", "first.html");
    await using first = await room.open(pathToFileURL(join(room.folder, "first.html")).href);
    assert.ok((await until(first.spoken, "a caption")).includes(name));
    await first.click("add");
    const caption = (await first.hears(/^(?!.*script.*joined).*joined.*/))[0];
    const { bytes } = await first.exportAs("Web");
    assert.ok(bytes.length <= 8_000_000);
    await using second = await room.open(pathToFileURL(room.file("second.html", bytes)).href);
    assert.ok((await until(second.spoken, "a caption")).includes(caption));
});

test("a scenario is opened, saved, and brought back after a reload", async () => {
    await using tab = await room.open(onDisk);
    const [chooser] = await Promise.all([tab.page.waitForFileChooser(), tab.click("File", "open")]);
    await chooser.accept([room.file("кольцо.ringlab", JSON.stringify({ ringlab: 1, nodes: numbered(6), keys: { count: 99 } }))]);
    await until(async () => (await tab.page.title()).startsWith("кольцо"), "the file's name");
    await tab.click("add", "File", "save");
    const saved = await tab.download();
    assert.equal(saved.name, "кольцо.ringlab");
    assert.deepEqual(JSON.parse(saved.bytes).steps, [{ add: "DB 7" }]);

    await tab.click("fail");
    await tab.page.reload();
    await tab.started();
    await tab.hears(/DB 7 failed/);
    await tab.sees("keepRecovered");

    // Return must not fall on Discard.
    await tab.click("File", "New", "new");
    await tab.sees("Discard");
    await tab.press("Enter");
    assert.equal(JSON.parse((await tab.download()).bytes).steps.length, 2);
});

test("a link is copied and followed, pasted keys are imported, and a bad link is refused", onlyChromium, async () => {
    await room.browser.defaultBrowserContext().overridePermissions(new URL(room.hosted).origin, ["clipboard-read", "clipboard-sanitized-write"]);
    await using tab = await room.open(room.hosted);
    await tab.click("add", "Edit", "copyLink");
    const link = await until(() => tab.page.evaluate(() => navigator.clipboard.readText()), "a link");
    await tab.page.evaluate(() => navigator.clipboard.writeText("alice\nbob\ncarol\n"));
    await tab.press("Control", "v");
    await tab.click("confirm");
    await tab.hears(/of 3 keys|3 keys/);
    await tab.click("Edit", "copy");
    await until(() => tab.page.evaluate(async () => (await navigator.clipboard.read())[0].types.includes("image/png")), "a picture");

    await using followed = await room.open(link);
    await followed.hears(/DB 4 joined/);
    await using bad = await room.open(room.hosted + linkTo({ keys: { count: 10_000_001 } }));
    await bad.click("OK", "add");
    await bad.hears(/DB 4 joined/);
});

test("long work shows progress and can be cancelled", async (context) => {
    await using tab = await room.open(onDisk + linkTo({ nodes: numbered(3), keys: { count: 1000 } }));
    if (!(await tab.page.evaluate(() => Boolean(WebAssembly.promising)))) return context.skip("this browser cannot pause WebAssembly");
    await tab.click("showExperiments", "trials");
    await tab.press("Control", "a");
    await tab.page.keyboard.type("10000\n");
    await tab.click("Cancel");
    await tab.click("Close", "add");
    await tab.hears(/DB 4 joined/);

    // Ten billion scores would take minutes.
    await tab.page.evaluate((fragment) => (location.hash = fragment), linkTo({ strategy: "rendezvous", nodes: numbered(5000), keys: { count: 2_000_000 } }));
    await tab.click("Discard", "File", "New", "new");
    await tab.hears(/3 databases/);
});

test("running out of memory gives a message and keeps the work", async () => {
    const limitMemory = (page) =>
        page.evaluateOnNewDocument(() => {
            const grow = WebAssembly.Memory.prototype.grow;
            WebAssembly.Memory.prototype.grow = function (pages) {
                if (this.buffer.byteLength + 65_536 * pages > 150e6) throw new RangeError("full");
                return grow.call(this, pages);
            };
        });
    await using tab = await room.open(onDisk, laptop, limitMemory);
    await tab.click("add");
    const keys = await tab.sees("keys");
    await tab.clickAt(keys.right - 20, keys.top + 10);
    await tab.press("Control", "a");
    await tab.page.keyboard.type("10000000\n");
    await tab.hears(/not enough memory.* gone back/);
    await tab.click("add");
    await tab.hears(/DB 5 joined.* of 240/);
});

test("an old browser is told so, in its own language", async () => {
    const makeOld = (page) =>
        page.evaluateOnNewDocument(() => {
            delete window.DecompressionStream;
            Object.defineProperty(navigator, "language", { value: "es-MX" });
        });
    await using tab = await room.tab(onDisk, laptop, makeOld);
    assert.match(await tab.page.evaluate(() => document.body.innerText.trim()), /^Este navegador es demasiado antiguo[^\n]*$/);
});

test("the language changes, and Present shows only the picture", async () => {
    await using tab = await room.open(`${onDisk}#lesson=add-remove`);
    await tab.click("present");
    await until(async () => !(await tab.boxOf("add")), "the toolbar to go");
    await tab.press("Escape");
    await tab.click("View", "languages", "Русский");
    await tab.hears(/баз/);
    await tab.click("Вид", "languages", "English");
    await tab.hears(/database/);
});

test("on a phone, a finger plays a lesson, edits the ring and does an exercise", async () => {
    await using tab = await room.open(`${onDisk}#lesson=why-shard`, phone);
    await until(async () => {
        await tab.click("onward");
        return (await tab.page.title()).startsWith("modulo");
    }, "the next lesson");
    assert.equal(await tab.page.$eval("body > input", (box) => box.inputMode), "none");

    await tab.click("menu", "File", "New", "new", "add");
    await tab.hears(/DB 4 joined/);
    await tab.click("fail");
    await tab.hears(/DB 4 failed/);

    await tab.click("lessons", "exercises", "A", "Check");
    const next = await tab.sees("Next");
    assert.ok(next.right <= phone.width && next.bottom <= phone.height);
});

test("homework goes from the teacher to a phone, and its answers are marked on the desktop and in the page", async () => {
    room.desktop("homework", "-o", "week.html", "--title", "Week </script> 3", "--kinds", "all", "--seed", "1");
    const address = `file://${room.folder}/week.html`;
    const begin = async (tab) => {
        await tab.hears(/Week <\/script> 3/);
        await tab.click("student");
        await tab.page.keyboard.type("s 17");
        await tab.click("start");
        return (await tab.hears(/Question 1 of 11[^]*ring has (.*)\. It has these keys: k \((\d+)\)/)).slice(1);
    };
    await using tab = await room.open(address, phone);
    const [ring, key] = await begin(tab);
    const tokens = Array.from(ring.matchAll(/(\w) \((\d+)\)/g));
    await tab.click((tokens.find((token) => Number(token[2]) >= Number(key)) ?? tokens[0])[1], "onward");
    await tab.hears(/Question 2 of 11/);

    await tab.page.reload();
    await tab.started();
    await begin(tab);
    await tab.click("saveAnswers");
    const { name, bytes } = await tab.download();
    assert.equal(name, "Week-script-3-s-17.answers");
    mkdirSync(join(room.folder, "handed in"));
    room.file(`handed in/${name}`, bytes);
    room.desktop("grade", "week.homework", "handed in", "-o", "marks.csv");
    assert.match(readFileSync(join(room.folder, "marks.csv"), "utf8"), /^"s 17",1,11,1,0,/m);

    if (isFirefox) return;
    await using teacher = await room.open(`${onDisk}#lesson=modulo`);
    await teacher.click("Class", "markHomework");
    for (const [button, path] of [["chooseHomework", "week.homework"], ["chooseFolder", "handed in"]]) {
        const [chooser] = await Promise.all([teacher.page.waitForFileChooser(), teacher.click(button)]);
        await chooser.accept([join(room.folder, path)]);
        await teacher.sees(path);
    }
    await until(async () => {
        if (await teacher.boxOf("saveMarks")) await teacher.click("saveMarks");
        return teacher.boxOf("OK");
    }, "the question for a name");
    const archive = await teacher.download();
    assert.equal(archive.name, "marks.zip");
    assert.ok(archive.bytes.includes('"s 17",1,11,1,0,') && archive.bytes.includes("marks-feedback/feedback-s-17.txt"));
});

test("held sideways, a phone scrolls the lessons with a swipe", async () => {
    await using tab = await room.open(onDisk, { ...phone, width: phone.height, height: phone.width });
    await tab.click("lessons");
    const before = await tab.sees("exercises");
    assert.ok(before.top > phone.width);
    for (let swipes = 0; swipes < 2; ++swipes) {
        await tab.page.touchscreen.touchStart(before.x + 60, 330);
        for (let down = 310; down > 60; down -= 20) await tab.page.touchscreen.touchMove(before.x + 60, down);
        await tab.page.touchscreen.touchEnd();
    }
    await tab.click("exercises", "A", "Check");
    await tab.sees("Next");
});
