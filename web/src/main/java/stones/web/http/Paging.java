package stones.web.http;

import java.util.List;

/** One page of a long list. The link is the list's path, ready for a page's number to be appended. */
public record Paging(int number, int pages, int size, String link) {
    public static Paging of(Request request, int total, int size, String path) {
        int pages = Math.max(1, (total + size - 1) / size);
        int number = Math.min(
                pages, request.query().integer("page", 1, Integer.MAX_VALUE).orElse(1));
        return new Paging(number, pages, size, path + (path.contains("?") ? "&" : "?") + "page=");
    }

    public int offset() {
        return (number - 1) * size;
    }

    public <T> List<T> slice(List<T> all) {
        return all.subList(Math.min(offset(), all.size()), Math.min(offset() + size, all.size()));
    }
}
