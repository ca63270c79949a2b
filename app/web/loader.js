// Unpacks and starts the program, and gives it the browser's services. app/web/browser.cpp calls them.
(async () => {
    const root = document.documentElement;
    if (root.className !== "loading") return;
    const untouched = root.cloneNode(true);
    const stop = (error) => {
        console.error(error);
        root.className = error instanceof WebAssembly.CompileError ? "old" : "stopped";
    };
    addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && stop(event.error));

    // Five characters hold four bytes. assemble.mjs writes them.
    const valueOf = Uint8Array.from({ length: 128 }, (_, digit) => digit - (digit > 60 ? 41 : 40));
    function decode(digits) {
        const words = new Int32Array(digits.length / 5);
        for (let word = 0, at = 0; word < words.length; ++word, at += 5) {
            const high = ((valueOf[digits[at]] * 85 + valueOf[digits[at + 1]]) * 85 + valueOf[digits[at + 2]]) * 85 + valueOf[digits[at + 3]];
            words[word] = Math.imul(high, 85) + valueOf[digits[at + 4]];
        }
        return words.buffer;
    }
    const packedModule = () =>
        Array.from(document.querySelectorAll("script.module"), (part) => new Uint8Array(decode(new TextEncoder().encode(part.textContent)), 0, Number(part.dataset.bytes)));

    let program;
    let isModified = false;
    const textBox = () => document.querySelector("body > input");
    const workKey = () => `ringlab work ${location.pathname}${location.hash}`;
    let keptAs = workKey();
    // Private windows and sandboxed frames throw at the mere mention of storage.
    const orElse = (attempt, otherwise) => {
        try {
            return attempt();
        } catch {
            return otherwise;
        }
    };
    const page = {
        source: () => new TextEncoder().encode(`<!doctype html>\n${untouched.outerHTML}\n`),
        opening: () => document.getElementById("opening").textContent,
        hasStorage: () => orElse(() => localStorage.length >= 0, false),
        keptWork: () => orElse(() => sessionStorage.getItem(keptAs) ?? "", ""),
        keepWork: (work) =>
            orElse(() => {
                if (work) sessionStorage.setItem(workKey(), work);
                if (!work || keptAs !== workKey()) sessionStorage.removeItem(keptAs);
                keptAs = workKey();
                return true;
            }, !work),
        showStatus(title, modified, language) {
            document.title = title;
            isModified = modified;
            root.lang = language;
        },
        announce: (text) => (document.getElementById("spoken").textContent = text),
        pickFile(folder, mostBytes) {
            const picker = Object.assign(document.createElement("input"), { type: "file" });
            picker.onchange = async () => {
                const [file] = picker.files;
                const path = `${folder}/${file.name}`;
                const bytes = file.size <= mostBytes && (await file.arrayBuffer().catch(() => null));
                if (bytes) program.FS.writeFile(path, new Uint8Array(bytes), { canOwn: true });
                program.filePicked(path, file.size);
            };
            picker.click();
        },
        // A file that is too large, or cannot be read, arrives empty.
        pickFolder(folder, mostBytesEach) {
            const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true, webkitdirectory: true });
            picker.onchange = async () => {
                let top = "";
                for (const file of picker.files) {
                    const path = `${folder}/${file.webkitRelativePath || file.name}`;
                    const bytes = file.size <= mostBytesEach && (await file.arrayBuffer().catch(() => null));
                    program.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
                    program.FS.writeFile(path, new Uint8Array(bytes || 0), { canOwn: true });
                    top = file.webkitRelativePath.split("/")[0];
                }
                program.filePicked(`${folder}/${top}`, 0);
            };
            picker.click();
        },
        download(path, name) {
            const href = URL.createObjectURL(new Blob([program.FS.readFile(path)], { type: "application/octet-stream" }));
            Object.assign(document.createElement("a"), { href, download: name }).click();
            setTimeout(() => URL.revokeObjectURL(href), 60_000);
        },
        async readClipboard() {
            const text = await orElse(() => navigator.clipboard.readText().catch(() => null), null);
            program.clipboardRead(text !== null, text ?? "");
        },
        setFullScreen(isFull) {
            if (isFull === Boolean(document.fullscreenElement)) return;
            (isFull ? root.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
        },
        // Qt gives its text box the focus all the time, which must not bring up a phone's keyboard.
        setTyping(isTyping) {
            const box = textBox();
            const mode = isTyping ? "text" : "none";
            if (box.inputMode === mode) return;
            box.inputMode = mode;
            if (document.activeElement === box) {
                box.blur();
                box.focus();
            }
        },
        adoptQt(style) {
            const box = textBox();
            box.ariaLabel = "Ringlab";
            box.autocapitalize = box.autocomplete = "off";
            box.focus = () => HTMLElement.prototype.focus.call(box, { preventScroll: true });
            const shadow = document.getElementById("qt-shadow-container").shadowRoot;
            shadow.append(Object.assign(document.createElement("style"), { textContent: style }));
            // Qt listens here only in Chrome.
            document.addEventListener("paste", program.qtClipboardPasteTo, true);
        },
    };

    try {
        const unpacked = new Blob(packedModule()).stream().pipeThrough(new DecompressionStream("gzip"));
        const response = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
        const compiled = await WebAssembly.compileStreaming(response);
        program = await createRinglab({
            page,
            qtContainerElements: [document.getElementById("screen")],
            noInitialRun: true,
            onAbort: stop,
            instantiateWasm: (imports, take) => void WebAssembly.instantiate(compiled, imports).then(take, stop),
        });
        program.callMain([]);
        window.ringlab = { boxOf: program.boxOf };
        requestAnimationFrame(() => (root.className = root.className.replace("loading", "running")));
    } catch (error) {
        return stop(error);
    }
    addEventListener("hashchange", () => program.addressChanged());
    addEventListener("fullscreenchange", () => document.fullscreenElement || program.fullScreenLeft());
    addEventListener("pagehide", () => program.leaving());
    addEventListener("visibilitychange", () => program.leaving());
    addEventListener("beforeunload", (event) => isModified && event.preventDefault());
})();
