package stones.web.load;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** How much heavy work each address may ask for without signing in. Each server keeps its own count. */
public final class Allowance {
    /** A request costs seconds, and an address may be this far in debt. */
    private static final long BURST_SECONDS = 60;

    private static final int MAX_ADDRESSES = 10_000;

    /** When each address will have paid its debt. The one charged longest ago comes first. */
    private final Map<String, Long> paidAt = new LinkedHashMap<>();

    /** Returns 0 if the work may go ahead, or else the seconds to wait. */
    public synchronized long charge(String address, Lane lane) {
        long now = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime());
        long paid = Math.max(now, paidAt.getOrDefault(address, now)) + (lane == Lane.LARGE ? 5 : 1);
        if (paid - now > BURST_SECONDS) {
            return paid - now - BURST_SECONDS;
        }
        paidAt.remove(address);
        paidAt.put(address, paid);
        if (paidAt.size() > MAX_ADDRESSES) {
            paidAt.remove(paidAt.keySet().iterator().next());
        }
        return 0;
    }
}
