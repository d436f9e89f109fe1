package stones.grader.sandbox;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;

/**
 * The seccomp filter of a sandbox, as classic BPF. Without control groups, memory can be counted only where a process has it
 * mapped, so the filter refuses the ways to hold it elsewhere. It also refuses parts of the kernel that no function needs.
 */
final class SystemCallFilter {
    /** A call's numbers on x86-64 and on ARM64, where -1 says that it has none. */
    private enum Call {
        MMAP(9, 222),
        CLONE(56, 220),
        CLONE3(435, 435),
        FORK(57, -1),
        VFORK(58, -1),
        MEMFD_CREATE(319, 279),
        MEMFD_SECRET(447, 447),
        SHMGET(29, 194),
        SEMGET(64, 190),
        MSGGET(68, 186),
        MQ_OPEN(240, 180),
        VMSPLICE(278, 75),
        SOCKET(41, 198),
        PTRACE(101, 117),
        PROCESS_VM_WRITEV(311, 271),
        SETPRIORITY(141, 140),
        SCHED_SETSCHEDULER(144, 119),
        SCHED_SETATTR(314, 274),
        ADD_KEY(248, 217),
        REQUEST_KEY(249, 218),
        KEYCTL(250, 219),
        PERF_EVENT_OPEN(298, 241),
        BPF(321, 280),
        USERFAULTFD(323, 282),
        IO_URING_SETUP(425, 425);

        final int x86;
        final int arm;

        Call(int x86, int arm) {
            this.x86 = x86;
            this.arm = arm;
        }
    }

    private static final Set<Call> ALWAYS_REFUSED = EnumSet.range(Call.MEMFD_CREATE, Call.IO_URING_SETUP);

    private static final int LOAD = 0x20;
    private static final int AND = 0x54;
    private static final int JUMP_IF_EQUAL = 0x15;
    private static final int JUMP_IF_AT_LEAST = 0x35;
    private static final int RETURN = 0x06;

    // The offsets in the kernel's seccomp_data.
    private static final int NUMBER = 0;
    private static final int ARCHITECTURE = 4;
    private static final int ARGUMENTS = 16;

    private static final int ALLOW = 0x7fff0000;
    private static final int NOT_PERMITTED = 0x00050001;
    private static final int NO_SUCH_CALL = 0x00050026;

    private static final int X86_64 = 0xc000003e;
    private static final int ARM64 = 0xc00000b7;
    private static final int FIRST_X32_CALL = 0x40000000;
    private static final int MAP_SHARED_AND_ANONYMOUS = 0x21;
    private static final int CLONE_THREAD = 0x10000;

    private final ByteBuffer code = ByteBuffer.allocate(1024).order(ByteOrder.LITTLE_ENDIAN);
    private final boolean isArm;

    private SystemCallFilter(String architecture) {
        isArm = architecture.equals("aarch64");
        if (!isArm && !architecture.equals("amd64")) {
            throw new SandboxException(
                    "The sandbox needs an x86-64 or ARM64 processor, and this is " + architecture + ".");
        }
    }

    static byte[] of(boolean mayFork) {
        return new SystemCallFilter(System.getProperty("os.arch")).write(mayFork);
    }

    private byte[] write(boolean mayFork) {
        // The other ways to call the kernel have other numbers.
        add(LOAD, 0, 0, ARCHITECTURE);
        add(JUMP_IF_EQUAL, 1, 0, isArm ? ARM64 : X86_64);
        add(RETURN, 0, 0, NO_SUCH_CALL);
        add(LOAD, 0, 0, NUMBER);
        add(JUMP_IF_AT_LEAST, 0, 1, FIRST_X32_CALL);
        add(RETURN, 0, 0, NO_SUCH_CALL);

        ALWAYS_REFUSED.forEach(call -> refuse(call, NOT_PERMITTED));
        refuseWith(Call.MMAP, 3, MAP_SHARED_AND_ANONYMOUS, MAP_SHARED_AND_ANONYMOUS);
        if (!mayFork) {
            refuse(Call.FORK, NOT_PERMITTED);
            refuse(Call.VFORK, NOT_PERMITTED);
            // A filter cannot read this one's flags. The C library then falls back on the older call.
            refuse(Call.CLONE3, NO_SUCH_CALL);
            refuseWith(Call.CLONE, 0, CLONE_THREAD, 0);
        }
        add(RETURN, 0, 0, ALLOW);
        return Arrays.copyOf(code.array(), code.position());
    }

    private void refuse(Call call, int error) {
        add(JUMP_IF_EQUAL, 0, 1, isArm ? call.arm : call.x86);
        add(RETURN, 0, 0, error);
    }

    /** Refuses the call where these bits of an argument have this value, and else allows it. */
    private void refuseWith(Call call, int argument, int bits, int value) {
        add(JUMP_IF_EQUAL, 0, 5, isArm ? call.arm : call.x86);
        add(LOAD, 0, 0, ARGUMENTS + Long.BYTES * argument);
        add(AND, 0, 0, bits);
        add(JUMP_IF_EQUAL, 0, 1, value);
        add(RETURN, 0, 0, NOT_PERMITTED);
        add(RETURN, 0, 0, ALLOW);
    }

    private void add(int operation, int skipIfTrue, int skipIfFalse, int operand) {
        code.putShort((short) operation)
                .put((byte) skipIfTrue)
                .put((byte) skipIfFalse)
                .putInt(operand);
    }
}
