package stones.web.common;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Maps for several threads that drop the entry which was used longest ago. */
public final class LruMaps {
    private LruMaps() {}

    public static <K, V> Map<K, V> ofAtMost(int entries) {
        return Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
                return size() > entries;
            }
        });
    }
}
