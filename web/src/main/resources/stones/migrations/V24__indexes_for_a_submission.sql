-- A student's few long answers, so that their many short ones need only be counted. SubmissionStore has the same length.
create index submission_long on submission (account_id, assignment_id, length(answer)) where length(answer) > 1024;

-- Every request asks whether its caller teaches.
create index member_instructor on member (account_id) where role = 'INSTRUCTOR' and not dropped;
