// Works the web page as a user does, with real clicks, taps and keys. RINGLAB_BROWSER names another Chromium, or a Firefox.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";

const puppeteer = createRequire(import.meta.url)("puppeteer-core");
export const built = (name) => fileURLToPath(new URL(`../../build/${name}`, import.meta.url));
export const onDisk = pathToFileURL(built("ringlab.html")).href;
export const laptop = { width: 1366, height: 768 };
export const phone = { width: 390, height: 760, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

const program = process.env.RINGLAB_BROWSER ?? "chromium";
export const isFirefox = program.includes("firefox");
const patience = 1000 * Number(process.env.RINGLAB_PATIENCE ?? 60);

export async function until(look, what) {
    for (const end = Date.now() + patience; Date.now() < end; await sleep(40)) {
        const seen = await look();
        if (seen) return seen;
    }
    throw new Error(`Waited in vain for ${what}.`);
}

/** The fragment of a link, made without Ringlab's help. */
export function linkTo(scenario) {
    const text = Buffer.from(JSON.stringify({ ringlab: 1, ...scenario }));
    const size = Buffer.alloc(4);
    size.writeUInt32BE(text.length);
    return `#scenario=${Buffer.concat([size, deflateSync(text)]).toString("base64url")}`;
}

/** A browser, a folder for files, and a static site on the loopback address. */
export class Classroom {
    folder = mkdtempSync(join(tmpdir(), "ringlab-"));
    downloads = mkdtempSync(join(this.folder, "downloads-"));
    requests = [];

    static async start() {
        const room = new Classroom();
        room.site = createServer((request, response) => {
            room.requests.push(request.url);
            response.setHeader("Content-Type", "text/html");
            const frame = `<iframe sandbox="allow-scripts" src="/ringlab.html#lesson=modulo" width="1200" height="700"></iframe>`;
            response.end(request.url === "/ringlab.html" ? readFileSync(built("ringlab.html")) : frame);
        });
        await new Promise((listening) => room.site.listen(0, "127.0.0.1", listening));
        room.hosted = `http://127.0.0.1:${room.site.address().port}/ringlab.html`;
        const executablePath = execFileSync("which", [program], { encoding: "utf8" }).trim();
        // Firefox would show a downloaded PDF in a tab in front of ours.
        const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": room.downloads, "pdfjs.disabled": true };
        room.browser = await puppeteer.launch(
            isFirefox
                ? { executablePath, protocolTimeout: patience, browser: "firefox", extraPrefsFirefox }
                : {
                      executablePath,
                      protocolTimeout: patience,
                      downloadBehavior: { policy: "allow", downloadPath: room.downloads },
                      args: ["--disable-gpu", "--disable-quic", "--disable-component-update", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
                  },
        );
        return room;
    }

    async end() {
        await this.browser.close();
        this.site.close();
        rmSync(this.folder, { recursive: true });
    }

    file(name, contents) {
        writeFileSync(join(this.folder, name), contents);
        return join(this.folder, name);
    }

    desktop(...words) {
        return execFileSync(built("ringlab"), words, { cwd: this.folder, encoding: "utf8", stdio: "pipe", env: { ...process.env, LANGUAGE: "en" } });
    }

    /** prepare() is given the blank tab. */
    async tab(address, screen = laptop, prepare = () => {}) {
        const tab = new Tab(this, await this.browser.newPage(), screen);
        await tab.page.setViewport(screen);
        await prepare(tab.page);
        await tab.page.goto(address);
        return tab;
    }

    async open(...how) {
        const tab = await this.tab(...how);
        await tab.started();
        return tab;
    }
}

class Tab {
    errors = [];

    constructor(room, page, screen) {
        Object.assign(this, { room, page, screen, frame: page });
        page.on("pageerror", (error) => this.errors.push(error));
        page.on("dialog", (dialog) => dialog.accept());
    }

    async [Symbol.asyncDispose]() {
        await this.page.close();
        if (this.errors.length > 0) throw this.errors[0];
    }

    started = () => this.frame.waitForSelector("html.running");
    spoken = () => this.frame.$eval("#spoken", (element) => element.textContent);
    hears = (pattern) => until(async () => pattern.exec(await this.spoken()), pattern);
    boxOf = (name) => this.frame.evaluate((wanted) => window.ringlab.boxOf(wanted), name);
    sees = (name) => until(() => this.boxOf(name), name);

    async clickAt(x, y) {
        await (this.screen.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
        await this.frame.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
    }

    async click(...names) {
        for (const name of names) {
            const box = await this.sees(name);
            await this.clickAt(box.x + box.width / 2, box.y + box.height / 2);
        }
    }

    async press(...keys) {
        for (const key of keys.slice(0, -1)) await this.page.keyboard.down(key);
        await this.page.keyboard.press(keys.at(-1));
        for (const key of keys.slice(0, -1)) await this.page.keyboard.up(key);
    }

    /** Accepts the name that is offered, and gives the file that arrives. */
    async download() {
        await this.click("OK");
        const finished = (name) => !/\.(crdownload|part)$|^\./.test(name);
        const [name] = await until(() => {
            const names = readdirSync(this.room.downloads);
            return names.length === 1 && finished(names[0]) && readFileSync(join(this.room.downloads, names[0])).length > 0 && names;
        }, "a download");
        const bytes = readFileSync(join(this.room.downloads, name));
        rmSync(join(this.room.downloads, name));
        return { name, bytes };
    }

    /** The format is the first letters of its name in the list. */
    async exportAs(format) {
        await this.click("export", "format");
        await this.page.keyboard.type(format);
        await this.press("Enter");
        await until(async () => {
            if (await this.boxOf("save")) await this.click("save");
            return this.boxOf("OK");
        }, "the question for a name");
        return this.download();
    }
}
