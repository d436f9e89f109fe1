create table course (
    id ${id},
    slug text collate ${bytewise} not null unique,
    title text not null,
    time_zone text not null,
    created_at bigint not null
);

-- Each course keeps its own spelling of a name, and the identifiers that its gradebook export needs.
create table member (
    course_id bigint not null references course (id) on delete cascade,
    account_id bigint not null references account (id),
    role text not null,
    dropped boolean not null,
    name text not null,
    email text not null,
    student_number text not null,
    canvas_id text not null,
    section text not null,
    primary key (course_id, account_id)
);
create index member_account on member (account_id);

alter table suite add column course_id bigint references course (id) on delete cascade;
create unique index suite_course_name on suite (course_id, name);

create table assignment (
    id ${id},
    course_id bigint not null references course (id) on delete cascade,
    slug text not null,
    title text not null,
    instructions text not null,
    expect text not null,
    points double precision not null,
    opens_at bigint not null,
    due_at bigint,
    closes_at bigint,
    late_penalty_per_day double precision not null,
    attempts integer not null,
    partial_credit double precision not null,
    feedback text not null,
    released_at bigint,
    -- Rises with every change, so that a submission need not read the settings twice.
    edition integer not null default 0,
    -- Either the name of the suite that was copied, or the JSON recipe of each student's own grids with its secret seed.
    suite text,
    variants text,
    unique (course_id, slug)
);

create table assignment_case (
    id ${id},
    assignment_id bigint not null references assignment (id) on delete cascade,
    name text not null,
    label text not null,
    voided boolean not null,
    counts_if_it_helps boolean not null,
    unique (assignment_id, name)
);

-- A grid never changes: a correction adds a revision, and says what becomes of the answers to the one before.
create table revision (
    id ${id},
    case_id bigint not null references assignment_case (id) on delete cascade,
    -- The student whose own grid this is, or 0 for everyone's.
    owner_id bigint not null,
    number integer not null,
    earns_credit boolean not null,
    uses_attempts boolean not null,
    optimum bigint not null,
    grid text not null,
    unique (case_id, owner_id, number)
);

-- A submission never changes. Grades are worked out from these rows, and are stored nowhere.
create table submission (
    id ${id},
    assignment_id bigint not null references assignment (id) on delete cascade,
    -- No foreign keys, which would each cost a submission one more index. A revision goes only with its assignment, and a
    -- member's account only with the course.
    account_id bigint not null,
    revision_id bigint not null,
    received_at bigint not null,
    verdict text not null,
    wrong_count bigint,
    expect text not null,
    key_hash bigint,
    answer ${blob} not null
);
create index submission_student on submission (assignment_id, account_id, revision_id, verdict, received_at, key_hash);

create table extension (
    assignment_id bigint not null references assignment (id) on delete cascade,
    account_id bigint not null references account (id),
    due_at bigint,
    closes_at bigint,
    extra_attempts integer not null,
    primary key (assignment_id, account_id)
);

create table grade_override (
    assignment_id bigint not null references assignment (id) on delete cascade,
    account_id bigint not null references account (id),
    points double precision not null,
    reason text not null,
    primary key (assignment_id, account_id)
);

create table audit (
    id ${id},
    course_id bigint not null references course (id) on delete cascade,
    assignment_id bigint references assignment (id) on delete cascade,
    -- The one student whom it concerns, if it does not concern all.
    student_id bigint references account (id),
    -- Whether it tells that student a grade, which the feedback policy may withhold.
    tells_grade boolean not null,
    actor_id bigint not null references account (id),
    made_at bigint not null,
    summary text not null
);
create index audit_student on audit (student_id);
create index audit_actor on audit (actor_id);
create index audit_course on audit (course_id, id);
create index audit_assignment on audit (assignment_id, student_id);
