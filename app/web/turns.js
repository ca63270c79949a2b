// What turns.cpp needs from the browser: to run a function on a stack of its own, and to pause it. This is an Emscripten library.
addToLibrary({
    // The stack pointer of the window's code, while a task has the thread.
    $turns: { outer: 0 },

    ringlabCanPause: () => Boolean(WebAssembly.promising),

    ringlabRunOnStack__deps: ["$turns", "$wasmTable", "$stackSave", "$stackRestore"],
    ringlabRunOnStack: (entry, argument, stackTop) => {
        turns.outer = stackSave();
        stackRestore(stackTop);
        WebAssembly.promising(wasmTable.get(entry))(argument).catch(Module["onAbort"]);
    },

    ringlabLeaveStack__deps: ["$turns", "$stackRestore"],
    ringlabLeaveStack: () => stackRestore(turns.outer),

    ringlabPause__deps: ["$turns", "$stackSave", "$stackRestore"],
    ringlabPause: `=WebAssembly.Suspending ? new WebAssembly.Suspending(async () => {
        const own = stackSave();
        stackRestore(turns.outer);
        await new Promise((resume) => setTimeout(resume));
        turns.outer = stackSave();
        stackRestore(own);
    }) : () => {}`,
});
