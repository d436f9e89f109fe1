-- Mail that waits, was sent or has failed. It has no text and no link: those are made at the moment of sending.
create table mail (
    id ${id},
    kind text not null,
    -- Null if a reset was asked for a login that nobody has.
    account_id bigint references account (id) on delete cascade,
    -- The course that invites.
    course_id bigint references course (id) on delete cascade,
    address text not null default '',
    created_at bigint not null,
    -- Null once it is sent or given up.
    due_at bigint,
    tries integer not null default 0,
    -- Why the last try failed, or empty.
    problem text not null default ''
);
create index mail_account on mail (account_id);
create index mail_course on mail (course_id);
create index mail_due on mail (due_at);

-- So that an instructor cannot make a colleague a student, and then have their link mailed to another address.
alter table member add column was_instructor boolean not null default false;
