/** Mailing one-time links: invitations, resets of a password, and confirmations of an address. */
@NullMarked
package stones.web.account.mail;

import org.jspecify.annotations.NullMarked;
