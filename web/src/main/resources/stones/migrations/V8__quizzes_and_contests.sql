alter table course add column trust_assistants boolean not null default false;

alter table member add column time_factor double precision not null default 1;
alter table member add column alias text not null default '';
-- Canvas matches a login in its own letter case. This is empty where that is the same as ours.
alter table member add column canvas_login text not null default '';
-- Whether they came in through the course's join link.
alter table member add column guest boolean not null default false;
create index member_time_factor on member (course_id, account_id) where time_factor <> 1;

-- Staff show the link again and again, so its secret is not hashed.
create table join_link (
    course_id bigint primary key references course (id) on delete cascade,
    secret text not null unique,
    cap integer not null
);

alter table assignment add column minutes integer;
alter table assignment add column scoreboard boolean not null default false;
alter table assignment add column freeze_at bigint;
-- The sections' own windows, as JSON.
alter table assignment add column sections text not null default '[]';

alter table extension add column extra_minutes integer not null default 0;

create table quiz_start (
    assignment_id bigint not null references assignment (id) on delete cascade,
    account_id bigint not null references account (id) on delete cascade,
    started_at bigint not null,
    primary key (assignment_id, account_id)
);
create index quiz_start_account on quiz_start (account_id);

-- wrong_count also holds the length of a solution that is too long. The server fills it in for the rows that this finds.
create index submission_unmeasured on submission (id) where verdict = 'NOT_OPTIMAL' and wrong_count is null;

-- A question about a submission is its messages in order, and the last one gives its state.
create table question_message (
    id ${id},
    submission_id bigint not null references submission (id) on delete cascade,
    assignment_id bigint not null references assignment (id) on delete cascade,
    from_staff boolean not null,
    closes boolean not null,
    made_at bigint not null,
    text text not null
);
create index question_message_submission on question_message (submission_id);
create index question_message_assignment on question_message (assignment_id);
