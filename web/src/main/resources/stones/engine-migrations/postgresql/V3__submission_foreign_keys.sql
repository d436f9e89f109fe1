alter table submission add foreign key (account_id) references account (id);
alter table submission add foreign key (revision_id) references revision (id) on delete cascade;
drop index submission_student;

-- Each foreign key has an index that starts with its column, so deleting a course or an account scans no table.
create index submission_student on submission (account_id, assignment_id, revision_id, verdict, received_at, key_hash);
create index submission_assignment on submission (assignment_id);
create index submission_revision on submission (revision_id);

alter table assignment drop column edition;
