-- For an assignment that takes programs, its groups as JSON. It then has one case, whose grid is never used, and each
-- program is a submission to that case, with the source as its answer.
alter table assignment add column program text;
alter table submission add column file_name text;

-- One set of hidden grids. A rejudge has a round of its own, which is proposed until an instructor accepts its results.
create table judging_round (
    id ${id},
    assignment_id bigint not null references assignment (id) on delete cascade,
    proposed boolean not null,
    grids text not null
);
create index judging_round_assignment on judging_round (assignment_id);

-- The queue, and its results. A trial has no submission, and holds its own source. It has no round if it uses public grids.
create table judging (
    id ${id},
    assignment_id bigint not null references assignment (id) on delete cascade,
    account_id bigint not null references account (id) on delete cascade,
    submission_id bigint references submission (id) on delete cascade,
    round_id bigint references judging_round (id) on delete cascade,
    received_at bigint not null,
    language text not null,
    -- The queue is in the order of turn and id.
    turn integer not null,
    state text not null,
    -- From when a worker may take it, which for one that is running is the end of its lease. Null once it has left the queue.
    due_at bigint,
    lease text not null default '',
    worker text not null default '',
    leases integer not null default 0,
    faults integer not null default 0,
    fault text not null default '',
    verdicts text not null default '',
    approach text,
    trial_name text,
    result text,
    -- The result with the hidden grids on which it failed.
    staff_result text,
    trial_text text
);
create index judging_queue on judging (turn, id) where due_at is not null;
create index judging_lease on judging (lease) where lease <> '';
create unique index judging_submission on judging (submission_id, round_id);
create index judging_round_state on judging (round_id, state);
create index judging_student on judging (account_id, assignment_id);
create index judging_assignment on judging (assignment_id);

create table worker (
    name text primary key,
    languages text not null,
    last_seen bigint not null
);

-- A token with a scope can use only the routes of that scope.
alter table credential add column scope text not null default '';
