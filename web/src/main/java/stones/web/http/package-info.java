/** What every route shares: routing, reading requests, writing replies, cookies, and the guard against forged forms. */
@NullMarked
package stones.web.http;

import org.jspecify.annotations.NullMarked;
