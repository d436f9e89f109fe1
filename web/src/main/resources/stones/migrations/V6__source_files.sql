alter table assignment add column asks_for_source boolean not null default false;

-- The files of one upload share a version. A pending upload has its id and version 0 until the student confirms it.
-- after_submission is the student's last submission before the upload, so the files go with the submissions after it.
create table source_file (
    id ${id},
    assignment_id bigint not null references assignment (id) on delete cascade,
    account_id bigint not null references account (id) on delete cascade,
    version integer not null,
    upload_id text not null,
    after_submission bigint not null,
    received_at bigint not null,
    name text not null,
    content ${blob} not null
);
create index source_file_student on source_file (assignment_id, account_id, version);
create index source_file_account on source_file (account_id);
create index source_file_pending on source_file (received_at) where version = 0;
