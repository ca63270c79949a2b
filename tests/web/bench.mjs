// Times the page in Chromium, and then the desktop program on the same scenarios.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { Classroom, built, linkTo, onDisk } from "./driver.mjs";

const screen = { width: 1440, height: 900 };
const room = await Classroom.start();

function print(name, samples) {
    const at = (share) => samples.toSorted((left, right) => left - right)[Math.ceil(share * samples.length) - 1].toFixed(1).padStart(10);
    console.log(`  ${name.padEnd(44)}${at(0.5)}${at(0.99)}`);
}

// Qt hands each finished frame to putImageData.
const watchFrames = (page) =>
    page.evaluateOnNewDocument(() => {
        window.frameTimes = [];
        const put = CanvasRenderingContext2D.prototype.putImageData;
        CanvasRenderingContext2D.prototype.putImageData = function (...how) {
            put.apply(this, how);
            window.frameTimes.push(performance.now());
        };
        addEventListener("keydown", () => (window.pressed = performance.now()), true);
        new MutationObserver((changes) => changes.some((change) => change.target.id === "spoken") && (window.worded = performance.now()))
            .observe(document, { childList: true, subtree: true });
    });

console.log(`The page${" ".repeat(42)}median      99th`);
const starts = [];
for (let round = 0; round < 5; ++round) {
    await using tab = await room.open(onDisk, screen, watchFrames);
    await tab.page.waitForFunction("frameTimes.length > 0");
    starts.push(await tab.page.evaluate("frameTimes[0]"));
}
print("first paint", starts);

for (const [keys, databases, vnodes] of [[240, 5, 4], [100_000, 50, 100], [1_000_000, 1000, 256]]) {
    const nodes = Array.from({ length: databases }, (_, index) => `DB ${index + 1}`);
    await using tab = await room.open(onDisk + linkTo({ nodes, vnodes, keys: { count: keys } }), screen, watchFrames);
    await tab.hears(new RegExp(`${databases.toLocaleString("en")} databases`));
    await sleep(1000);
    const edits = [];
    const gaps = [];
    for (let round = 0; round < 12; ++round) {
        await tab.press(["a", "f", "r", "Delete"][round % 4]);
        await sleep(round % 4 === 0 ? 3000 : 500);
        const [pressed, frames] = await tab.page.evaluate("[pressed, frameTimes.filter((time) => time > worded)]");
        edits.push(frames[0] - pressed);
        if (round % 4 === 0) gaps.push(...frames.slice(1).map((time, index) => time - frames[index]));
    }
    console.log(`${keys.toLocaleString("en")} keys on ${databases} x ${vnodes}`);
    print("an edit, from the key to the canvas", edits);
    print("between frames", gaps);
    console.log(`  ${"frames a second".padEnd(44)}${((1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap)).toFixed(1).padStart(10)}`);
}
await room.end();
execFileSync(built("ringlab_bench"), ["start", "window", "large"], { stdio: "inherit" });
