// Puts the compiled program, its runtime and the loader into one HTML file: node assemble.mjs PROGRAM.js VERSION OUT.html
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const [runtime, version, output] = process.argv.slice(2);
const mostBytes = 8_000_000;
const partBytes = 400_000;
const source = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

// Base 85 is 6% shorter than base 64. Its digits start at "(" and leave out "<", which could end the element.
function inBase85(bytes) {
    const padded = Buffer.concat([bytes], 4 * Math.ceil(bytes.length / 4));
    const digits = Buffer.alloc((padded.length / 4) * 5);
    for (let word = 0; word < padded.length / 4; ++word) {
        for (let place = 4, value = padded.readUInt32LE(4 * word); place >= 0; --place, value = Math.floor(value / 85)) {
            digits[5 * word + place] = (value % 85) + (value % 85 < 20 ? 40 : 41);
        }
    }
    return digits.toString("latin1");
}

function asScript(code) {
    if (/<\/script|<!--/i.test(code)) throw new Error("A script holds text that would end its element.");
    return code;
}

// It packs tighter than zlib does.
const packed = execFileSync("libdeflate-gzip", ["-12", "-c", runtime.replace(/js$/, "wasm")], { maxBuffer: Infinity });
// The progress bar grows as the browser reads each part.
let parts = "";
for (let begin = 0; begin < packed.length; begin += partBytes) {
    const bytes = packed.subarray(begin, begin + partBytes);
    parts += `<script class="module" type="text/plain" data-bytes="${bytes.length}">${inBase85(bytes)}</script>`;
    parts += `<style>#bar { width: ${Math.round((90 * (begin + bytes.length)) / packed.length)}%; }</style>\n`;
}

const fields = {
    VERSION: version,
    ICON: `data:image/svg+xml,${encodeURIComponent(source("../../resources/icons/ringlab.svg"))}`,
    MODULE: parts,
    RUNTIME: asScript(readFileSync(runtime, "utf8")),
    LOADER: asScript(source("loader.js")),
};
const page = source("page.html").replace(/@([A-Z]+)@/g, (_, name) => fields[name]);
const size = Buffer.byteLength(page);
if (size > mostBytes) throw new Error(`The page has ${size} bytes, and may have ${mostBytes}.`);
writeFileSync(output, page);
