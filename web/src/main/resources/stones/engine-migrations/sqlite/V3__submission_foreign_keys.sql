-- SQLite cannot add a foreign key to a table, so the table is built again.
alter table submission rename to old_submission;

create table submission (
    id ${id},
    assignment_id bigint not null references assignment (id) on delete cascade,
    account_id bigint not null references account (id),
    revision_id bigint not null references revision (id) on delete cascade,
    received_at bigint not null,
    verdict text not null,
    wrong_count bigint,
    expect text not null,
    key_hash bigint,
    answer ${blob} not null
);

-- The counter comes along, so that the id of a deleted submission is never given out again.
insert into sqlite_sequence (name, seq) select 'submission', seq from sqlite_sequence where name = 'old_submission';
insert into submission select * from old_submission;
drop table old_submission;

-- Each foreign key has an index that starts with its column, so deleting a course or an account scans no table.
create index submission_student on submission (account_id, assignment_id, revision_id, verdict, received_at, key_hash);
create index submission_assignment on submission (assignment_id);
create index submission_revision on submission (revision_id);

alter table assignment drop column edition;
