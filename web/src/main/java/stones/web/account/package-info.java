/** Accounts, their passwords, and the secrets that stand for them: sign-ins, API tokens and one-time links. */
@NullMarked
package stones.web.account;

import org.jspecify.annotations.NullMarked;
