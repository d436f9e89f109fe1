// Linked into a second build of a C++ function that has crashed, which then answers with its frames.
#if __has_include(<execinfo.h>)
#include <dlfcn.h>
#include <execinfo.h>
#include <initializer_list>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

namespace stones_harness {

// Prints where each of the program's own frames is in its file, the innermost first.
inline void printFrames(int) {
    void *frames[64];
    Dl_info own, each;
    dladdr((void *)printFrames, &own);
    dprintf(1, "\n\036stones returned");
    for (int k = 0, count = backtrace(frames, 64); k < count; k++) {
        // A return address is that of the instruction after the call.
        if (dladdr(frames[k], &each) && each.dli_fbase == own.dli_fbase)
            dprintf(1, " 0x%tx", (char *)frames[k] - (char *)own.dli_fbase - 1);
    }
    dprintf(1, "\n");
    _exit(1);
}

// The handler has a stack of its own, since the crash may be that the usual one is full.
inline const bool watchesCrashes = [] {
    static char room[1 << 18];
    stack_t stack = {};
    stack.ss_sp = room;
    stack.ss_size = sizeof room;
    sigaltstack(&stack, nullptr);
    // The first call loads a library, which a broken heap would not allow.
    backtrace((void **)room, 1);
    struct sigaction action = {};
    action.sa_handler = printFrames;
    action.sa_flags = SA_ONSTACK;
    for (int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP}) sigaction(signal, &action, nullptr);
    return true;
}();

}
#endif
