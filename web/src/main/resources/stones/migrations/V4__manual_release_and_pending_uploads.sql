alter table assignment add column release text not null default 'AUTO';

-- Results now wait for a dropped student's extension too. Where they were out without it, they stay out.
update assignment set released_at = ${now}
where released_at is null and coalesce(closes_at, due_at) < ${now} and id in (
    select e.assignment_id
    from extension e join assignment a on a.id = e.assignment_id
        join member m on m.account_id = e.account_id and m.course_id = a.course_id
    where e.due_at >= ${now} or e.closes_at >= ${now}
    group by e.assignment_id having sum(case when m.dropped then 0 else 1 end) = 0);

-- The end of an extension's entry, which only instructors and the student may read.
alter table audit add column private_reason text not null default '';
update audit set private_reason = substr(summary, ${find}(summary, ' Reason: ')),
    summary = substr(summary, 1, ${find}(summary, ' Reason: ') - 1)
where student_id is not null and not tells_grade and ${find}(summary, ' Reason: ') > 0;

-- The course through whose roster a one-time link was issued.
alter table credential add column course_id bigint references course (id) on delete set null;
create index credential_course on credential (course_id);

-- The answers that a student has previewed and not yet confirmed. They all have the id of their upload.
create table pending_answer (
    account_id bigint not null references account (id) on delete cascade,
    revision_id bigint not null references revision (id) on delete cascade,
    upload_id text not null,
    created_at bigint not null,
    answer ${blob} not null,
    primary key (account_id, revision_id)
);
create index pending_answer_revision on pending_answer (revision_id);
