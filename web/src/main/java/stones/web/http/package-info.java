/** What every route shares: routing, errors, cookies, forgery guards and limits. */
@NullMarked
package stones.web.http;

import org.jspecify.annotations.NullMarked;
