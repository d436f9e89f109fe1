create table announcement (
    id ${id},
    assignment_id bigint not null references assignment (id) on delete cascade,
    posted_at bigint not null,
    text text not null
);
create index announcement_assignment on announcement (assignment_id);

-- A question without a submission is about the assignment. The account is the student's, also in a reply.
create table message (
    id ${id},
    assignment_id bigint not null references assignment (id) on delete cascade,
    account_id bigint not null references account (id) on delete cascade,
    submission_id bigint references submission (id) on delete cascade,
    from_staff boolean not null,
    closes boolean not null,
    -- A reply that the student has not seen yet.
    unread boolean not null,
    made_at bigint not null,
    text text not null
);
insert into message (assignment_id, account_id, submission_id, from_staff, closes, unread, made_at, text)
select q.assignment_id, s.account_id, q.submission_id, q.from_staff, q.closes, false, q.made_at, q.text
from question_message q join submission s on s.id = q.submission_id order by q.id;
drop table question_message;
create index message_student on message (account_id, assignment_id);
create index message_submission on message (submission_id);
create index message_assignment on message (assignment_id);
