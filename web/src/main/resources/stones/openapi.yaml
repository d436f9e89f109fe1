openapi: "3.1.0"
info:
  title: Stones Judge
  version: "1"
  description: Later releases may add routes and fields, but keep these. A time without an offset is in the course's zone, and a deadline without seconds includes its whole minute.
security: [{ token: [] }]
paths:
  /healthz:
    get:
      summary: Whether the database answers
      description: "Who: anyone."
      security: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [status]
                properties: { status: { type: string } }
        default: { $ref: "#/components/responses/refusal" }
  /metrics:
    get:
      summary: Prometheus metrics of this server
      description: "Who: admin."
      responses:
        "200": { description: OK, content: { text/plain: {} } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/openapi.json:
    get:
      summary: This document
      description: "Who: anyone."
      security: []
      responses:
        "200": { description: OK, content: { application/json: { schema: {} } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/practice:
    get:
      summary: The practice suites
      description: "Who: anyone."
      security: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [suites]
                properties: { suites: { type: array, items: { $ref: "#/components/schemas/PracticeSuite" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/practice/{suite}:
    parameters: [{ $ref: "#/components/parameters/suite" }]
    get:
      summary: A practice suite's grids
      description: "Who: anyone."
      security: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [name, cases]
                properties:
                  name: { type: string }
                  cases: { type: array, items: { $ref: "#/components/schemas/PracticeCase" } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/practice/{suite}/{case}:
    parameters: [{ $ref: "#/components/parameters/suite" }, { $ref: "#/components/parameters/case" }]
    post:
      summary: Grade an answer, with full feedback
      description: "Who: anyone."
      security: []
      requestBody: { $ref: "#/components/requestBodies/answer" }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Verdict" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/solve:
    post:
      summary: Solve any grid
      description: "Who: any instructor, or an admin."
      parameters: [{ $ref: "#/components/parameters/moves" }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [grid], properties: { grid: { $ref: "#/components/schemas/Grid" } } }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Solution" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/check:
    post:
      summary: Grade an answer (a string, a number or a list of moves) to any grid
      description: "Who: any instructor, or an admin."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [grid, answer]
              properties:
                grid: { $ref: "#/components/schemas/Grid" }
                answer: {}
                expect: { $ref: "#/components/schemas/Expect" }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Verdict" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/suites:
    get:
      summary: List suites
      description: "Who: any instructor or an admin, for their own suites. With course, its staff."
      parameters: [{ $ref: "#/components/parameters/owningCourse" }, { $ref: "#/components/parameters/formerOwner" }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [suites]
                properties:
                  suites: { type: array, items: { $ref: "#/components/schemas/StoredSuite" } }
                  orphaned:
                    description: In an admin's own list, the suites of former instructors, if there are any.
                    type: array
                    items:
                      type: object
                      required: [owner, name, size, practice]
                      properties:
                        owner: { type: string }
                        name: { type: string }
                        size: { type: integer }
                        practice: { type: boolean }
        default: { $ref: "#/components/responses/refusal" }
    post:
      summary: Upload a suite
      description: "Who: any instructor or an admin, for their own suites. With course, its staff."
      parameters:
        - { $ref: "#/components/parameters/suiteName" }
        - { $ref: "#/components/parameters/owningCourse" }
        - { $ref: "#/components/parameters/formerOwner" }
        - { $ref: "#/components/parameters/practice" }
        - { $ref: "#/components/parameters/replace" }
        - { $ref: "#/components/parameters/fix" }
        - { $ref: "#/components/parameters/dryRun" }
      requestBody: { $ref: "#/components/requestBodies/file" }
      responses:
        "201":
          description: Created
          content: { application/json: { schema: { $ref: "#/components/schemas/Report" } } }
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Report" } } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/generate:
    post:
      summary: Generate a suite
      description: "Who: any instructor or an admin, for their own suites. With course, its staff."
      parameters:
        - { $ref: "#/components/parameters/suiteName" }
        - { $ref: "#/components/parameters/owningCourse" }
        - { $ref: "#/components/parameters/formerOwner" }
        - { $ref: "#/components/parameters/practice" }
        - { $ref: "#/components/parameters/replace" }
        - { $ref: "#/components/parameters/dryRun" }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [family]
              properties:
                family: { enum: [scatter, corner, piles, half, blobs, traps, all] }
                rows: { type: integer }
                columns: { type: integer }
                count: { type: integer }
                seed: { type: integer }
      responses:
        "201":
          description: Created
          content: { application/json: { schema: { $ref: "#/components/schemas/Report" } } }
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Report" } } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/suites/{name}:
    parameters: [{ $ref: "#/components/parameters/name" }]
    get:
      summary: Download a suite
      description: "Who: any instructor or an admin, for their own suites. With course, its staff."
      parameters:
        - { $ref: "#/components/parameters/owningCourse" }
        - { $ref: "#/components/parameters/formerOwner" }
        - { $ref: "#/components/parameters/format" }
        - { $ref: "#/components/parameters/expect" }
      responses:
        "200":
          description: OK
          content:
            application/zip: {}
            application/json:
              schema:
                type: object
                required: [name, cases]
                properties:
                  name: { type: string }
                  cases: { type: array, items: { $ref: "#/components/schemas/SuiteCase" } }
        default: { $ref: "#/components/responses/refusal" }
    put:
      summary: Rename a suite, or move it
      description: "Who: its owner, who must be an instructor of the course that it goes to."
      parameters:
        - { $ref: "#/components/parameters/owningCourse" }
        - { $ref: "#/components/parameters/formerOwner" }
        - { $ref: "#/components/parameters/dryRun" }
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: { type: string }
                course: { type: [string, "null"], description: "Where it goes. Null means the caller's own suites." }
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [name, path, warnings]
                properties:
                  name: { type: string }
                  path: { type: string, description: Where the API has it after the change. }
                  warnings: { type: array, items: { type: string } }
        default: { $ref: "#/components/responses/refusal" }
    delete:
      summary: Delete a suite
      description: "Who: its owner."
      parameters: [{ $ref: "#/components/parameters/owningCourse" }, { $ref: "#/components/parameters/formerOwner" }]
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/refusal" } }
  /api/v1/suites/{name}/cases/{case}:
    parameters:
      - { $ref: "#/components/parameters/name" }
      - { $ref: "#/components/parameters/case" }
      - { $ref: "#/components/parameters/owningCourse" }
      - { $ref: "#/components/parameters/formerOwner" }
    put:
      summary: Add, mend or relabel one case of a suite
      description: "Who: its owner. Assignments keep their copies. A published suite's practice changes at once."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: A field that is left out stays as it is. A new case needs a grid.
              properties:
                grid: { oneOf: [{ $ref: "#/components/schemas/Grid" }, { type: string }] }
                label: { type: string, maxLength: 200 }
      responses:
        "200": { description: Changed, content: { application/json: { schema: { $ref: "#/components/schemas/Case" } } } }
        "201": { description: Added, content: { application/json: { schema: { $ref: "#/components/schemas/Case" } } } }
        default: { $ref: "#/components/responses/refusal" }
    delete:
      summary: Remove one case of a suite
      description: "Who: its owner. The last case gives 409."
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/refusal" } }
  /api/v1/suites/{name}/practice:
    parameters: [{ $ref: "#/components/parameters/name" }]
    put:
      summary: Open a suite for practice, or make it private
      description: "Who: admin."
      parameters: [{ $ref: "#/components/parameters/owningCourse" }, { $ref: "#/components/parameters/formerOwner" }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, required: [practice], properties: { practice: { type: boolean } } }
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/refusal" } }
  /api/v1/me/password:
    put:
      summary: Change one's password
      description: "Who: signed in."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [current, password]
              properties: { current: { type: string }, password: { type: string } }
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/refusal" } }
  /api/v1/me/tokens:
    get:
      summary: One's API tokens
      description: "Who: signed in."
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [tokens]
                properties: { tokens: { type: array, items: { $ref: "#/components/schemas/Token" } } }
        default: { $ref: "#/components/responses/refusal" }
    post:
      summary: Create an API token
      description: "Who: signed in. A scope needs an admin. The new token expires no later than the one that makes it."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                label: { type: string }
                scope: { type: string, enum: ["", worker, metrics], description: The only thing that it can do. }
                days: { type: integer, minimum: 1, maximum: 36500, description: When it expires. }
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                type: object
                required: [id, secret]
                properties: { id: { type: integer }, secret: { type: string } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/me/tokens/{id}:
    parameters: [{ $ref: "#/components/parameters/id" }]
    delete:
      summary: Revoke an API token
      description: "Who: signed in."
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/refusal" } }
  /api/v1/people:
    post:
      summary: Add an account, and get its one-time link
      description: "Who: admin."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [login]
              properties: { login: { type: string }, name: { type: string }, admin: { type: boolean } }
      responses:
        "201":
          description: Created
          content: { application/json: { schema: { $ref: "#/components/schemas/Link" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/people/{login}:
    parameters: [{ $ref: "#/components/parameters/login" }]
    put:
      summary: Change an account's login or name, give or take admin rights, or disable it
      description: "Who: admin. A new login keeps all work, and so does disabling, which ends every way in. The last admin stays."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                login: { type: string }
                name: { type: string }
                admin: { type: boolean }
                disabled: { type: boolean }
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [login, name, admin, disabled, warnings]
                properties:
                  login: { type: string }
                  name: { type: string }
                  admin: { type: boolean }
                  disabled: { type: boolean }
                  warnings: { type: array, items: { type: string } }
        default: { $ref: "#/components/responses/refusal" }
    delete:
      summary: Delete an account for good, with its work
      description: "Who: admin. Its own suites go to the caller. The last admin and a course's only instructor stay."
      parameters:
        - { name: confirm, in: query, description: The login again., schema: { type: string } }
        - { $ref: "#/components/parameters/dryRun" }
      responses:
        "200":
          description: What the account had
          content:
            application/json:
              schema:
                type: object
                required: [courses, submissions, suites, warnings]
                properties: { warnings: { type: array, items: { type: string } } }
                additionalProperties: { type: integer }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/people/{login}/export:
    parameters: [{ $ref: "#/components/parameters/login" }]
    get:
      summary: All that is stored about one person, without secrets
      description: "Who: admin."
      responses:
        "200": { description: OK, content: { application/zip: {} } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/people/{login}/link:
    parameters: [{ $ref: "#/components/parameters/login" }]
    post:
      summary: A new one-time link, which ends earlier ones
      description: "Who: admin."
      responses:
        "201":
          description: Created
          content: { application/json: { schema: { $ref: "#/components/schemas/Link" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses:
    get:
      summary: One's courses
      description: "Who: signed in."
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [courses]
                properties: { courses: { type: array, items: { $ref: "#/components/schemas/Course" } } }
        default: { $ref: "#/components/responses/refusal" }
    post:
      summary: Create a course, as its instructor
      description: "Who: admin."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [slug, title]
              properties: { slug: { type: string }, title: { type: string }, timeZone: { type: string } }
      responses:
        "201":
          description: Created
          content: { application/json: { schema: { $ref: "#/components/schemas/Course" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}:
    parameters: [{ $ref: "#/components/parameters/course" }]
    put:
      summary: Change a course's settings
      description: "Who: instructor. Deadlines stay at the same moment, and late days are counted in the new zone."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties: { title: { type: string }, timeZone: { type: string }, trustAssistants: { type: boolean } }
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [slug, title, timeZone, summary, changes, warnings]
                properties:
                  slug: { type: string }
                  title: { type: string }
                  timeZone: { type: string }
                  trustAssistants: { type: boolean }
                  summary: { type: string }
                  changes: { type: array, items: { $ref: "#/components/schemas/Shift" } }
                  warnings: { type: array, items: { type: string } }
        default: { $ref: "#/components/responses/refusal" }
    delete:
      summary: Delete a course for good, with the accounts of those who have no other place on the judge
      description: "Who: admin."
      parameters:
        - { name: confirm, in: query, description: The course's slug again., schema: { type: string } }
        - { $ref: "#/components/parameters/dryRun" }
      responses:
        "200":
          description: How much was deleted
          content:
            application/json:
              schema:
                type: object
                required: [assignments, submissions, suites, members, accounts]
                properties: { publicSuites: { type: array, items: { type: string } } }
                additionalProperties: { type: integer }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/lti/platforms:
    post:
      summary: Register an LMS by hand
      description: "Who: admin. URLs are HTTPS, or HTTP on loopback."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [issuer, clientId, authorizationUrl, tokenUrl, jwksUrl]
              properties:
                issuer: { type: string }
                clientId: { type: string }
                deploymentIds: { type: array, items: { type: string } }
                authorizationUrl: { type: string }
                tokenUrl: { type: string }
                jwksUrl: { type: string }
                tokenAudience: { type: string, description: Only if it is not the token URL. }
                name: { type: string }
                sites:
                  type: array
                  items: { type: string }
                  description: Other origins of the LMS, which may frame the judge and be called by it.
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema: { type: object, required: [id], properties: { id: { type: integer } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/lti:
    parameters: [{ $ref: "#/components/parameters/course" }]
    put:
      summary: Link a course to one in an LMS
      description: "Who: an admin, or an instructor who has launched from that LMS course as its instructor. If either is linked to another course, the answer is 409."
      requestBody:
        required: true
        content: { application/json: { schema: { $ref: "#/components/schemas/LmsLink" } } }
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/LmsLink" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/audit:
    parameters: [{ $ref: "#/components/parameters/course" }]
    get:
      summary: Who changed what, newest first
      description: "Who: staff."
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [entries]
                properties: { entries: { type: array, items: { $ref: "#/components/schemas/Change" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/members:
    parameters: [{ $ref: "#/components/parameters/course" }]
    get:
      summary: The course's people
      description: "Who: staff."
      parameters: [{ $ref: "#/components/parameters/section" }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [members]
                properties: { members: { type: array, items: { $ref: "#/components/schemas/Member" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/members/{login}:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/login" }]
    put:
      summary: Add a person, or change their details
      description: "Who: instructor. An assistant may rename a guest. Without a role, a member keeps theirs, and a newcomer is a student. Naming a guest's role admits them."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                role: { $ref: "#/components/schemas/Role" }
                name: { type: string }
                section: { type: [string, "null"], description: "One section or several, joined as in a roster." }
                sections: { type: [array, "null"], items: { type: string }, description: It goes before section. }
                timeFactor: { type: [number, "null"], minimum: 1, maximum: 10 }
                alias: { type: [string, "null"] }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Member" } } } }
        default: { $ref: "#/components/responses/refusal" }
    delete:
      summary: Drop a person, keeping their work and ending their one-time links
      description: "Who: instructor. An assistant may drop a guest."
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/refusal" } }
  /api/v1/courses/{course}/members/{login}/link:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/login" }]
    post:
      summary: A new one-time link, which ends earlier ones, for a student or assistant of the caller's courses alone
      description: "Who: instructor, or a trusted assistant."
      responses:
        "201":
          description: Created
          content: { application/json: { schema: { $ref: "#/components/schemas/Link" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/links.csv:
    parameters: [{ $ref: "#/components/parameters/course" }]
    post:
      summary: One-time links for the students who have no password
      description: "Who: instructor, or a trusted assistant."
      responses:
        "200": { description: OK, content: { text/csv: {} } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/invitations:
    parameters: [{ $ref: "#/components/parameters/course" }]
    post:
      summary: Mail a one-time link to each member who has an address and no way to sign in
      description: "Who: instructor. 409 if the judge sends no mail."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      responses:
        "200":
          description: What would be queued
          content: { application/json: { schema: { $ref: "#/components/schemas/Invitations" } } }
        "202":
          description: Queued
          content: { application/json: { schema: { $ref: "#/components/schemas/Invitations" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/roster:
    parameters:
      - { $ref: "#/components/parameters/course" }
      - { name: login, in: query, description: "Its column's heading, or number from 1. 0 is none.", schema: { type: string } }
      - { name: name, in: query, description: "Its column's heading, or number from 1. 0 is none.", schema: { type: string } }
      - { name: email, in: query, description: "Its column's heading, or number from 1. 0 is none.", schema: { type: string } }
      - { name: section, in: query, description: "Its column's heading, or number from 1. 0 is none.", schema: { type: string } }
      - { name: header, in: query, description: Whether the first line is a header., schema: { type: boolean } }
      - { name: charset, in: query, description: "The file's encoding, such as windows-1250.", schema: { type: string } }
    post:
      summary: Import a roster
      description: "Who: instructor."
      parameters: [{ $ref: "#/components/parameters/drop" }, { $ref: "#/components/parameters/dryRun" }]
      requestBody: { $ref: "#/components/requestBodies/file" }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Roster" } } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/gradebook.csv:
    parameters: [{ $ref: "#/components/parameters/course" }]
    get:
      summary: Export the grades
      description: "Who: staff."
      parameters:
        - { $ref: "#/components/parameters/layout" }
        - { $ref: "#/components/parameters/section" }
        - { $ref: "#/components/parameters/columns" }
      responses:
        "200": { description: OK, content: { text/csv: {} } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/gradebook.xlsx:
    parameters: [{ $ref: "#/components/parameters/course" }]
    get:
      summary: Export the grades as a workbook
      description: "Who: staff."
      parameters: [{ $ref: "#/components/parameters/section" }, { $ref: "#/components/parameters/columns" }]
      responses:
        "200": { description: OK, content: { application/vnd.openxmlformats-officedocument.spreadsheetml.sheet: {} } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments:
    parameters: [{ $ref: "#/components/parameters/course" }]
    get:
      summary: The assignments, and for a student those that have opened
      description: "Who: member."
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [assignments]
                properties: { assignments: { type: array, items: { $ref: "#/components/schemas/Assignment" } } }
        default: { $ref: "#/components/responses/refusal" }
    post:
      summary: Create an assignment from a suite, with each student's own grids, or for programs
      description: "Who: instructor."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: It has one of suite, variants and program. Only a program does without expect.
              required: [slug, title]
              properties:
                slug: { type: string }
                title: { type: string }
                expect: { $ref: "#/components/schemas/Expect" }
                suite: { type: string, description: "The course's, or else the caller's. personal/NAME is always the caller's." }
                variants: { $ref: "#/components/schemas/Variants" }
                program: { $ref: "#/components/schemas/ProgramRules" }
                instructions: { type: string }
                points: { type: number }
                opensAt: { type: [string, "null"] }
                dueAt: { type: [string, "null"] }
                closesAt: { type: [string, "null"] }
                latePenaltyPerDay: { type: number }
                attempts: { type: integer }
                partialCredit: { type: number }
                feedback: { enum: [full, verdict, receipt] }
                release: { enum: [auto, manual] }
                asksForSource: { type: boolean }
                minutes: { type: [integer, "null"] }
                scoreboard: { type: boolean }
                freezeAt: { type: [string, "null"] }
      responses:
        "200":
          description: What a dry run would create
          content: { application/json: { schema: { $ref: "#/components/schemas/Assignment" } } }
        "201":
          description: Created
          content: { application/json: { schema: { $ref: "#/components/schemas/Assignment" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/assignment" }]
    get:
      summary: An assignment's settings
      description: "Who: member."
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Assignment" } } }
        default: { $ref: "#/components/responses/refusal" }
    put:
      summary: Change the settings that are given
      description: "Who: instructor."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                title: { type: string }
                expect: { $ref: "#/components/schemas/Expect" }
                instructions: { type: string }
                points: { type: number }
                opensAt: { type: [string, "null"] }
                dueAt: { type: [string, "null"] }
                closesAt: { type: [string, "null"] }
                latePenaltyPerDay: { type: number }
                attempts: { type: integer }
                partialCredit: { type: number }
                feedback: { enum: [full, verdict, receipt] }
                release: { enum: [auto, manual] }
                asksForSource: { type: boolean }
                minutes: { type: [integer, "null"] }
                scoreboard: { type: boolean }
                freezeAt: { type: [string, "null"] }
                program: { $ref: "#/components/schemas/ProgramRules" }
                reason: { type: string }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Effect" } } } }
        default: { $ref: "#/components/responses/refusal" }
    delete:
      summary: Delete an assignment that has no submissions or overrides
      description: "Who: instructor."
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/refusal" } }
  /api/v1/courses/{course}/assignments/{assignment}/copy:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/assignment" }]
    post:
      summary: Copy an assignment, with any settings changed
      description: "Who: instructor of both courses."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [course]
              properties:
                course: { type: string }
                slug: { type: string }
                title: { type: string }
                expect: { $ref: "#/components/schemas/Expect" }
                instructions: { type: string }
                points: { type: number }
                opensAt: { type: [string, "null"] }
                dueAt: { type: [string, "null"] }
                closesAt: { type: [string, "null"] }
                latePenaltyPerDay: { type: number }
                attempts: { type: integer }
                partialCredit: { type: number }
                feedback: { enum: [full, verdict, receipt] }
                release: { enum: [auto, manual] }
                asksForSource: { type: boolean }
                minutes: { type: [integer, "null"] }
                scoreboard: { type: boolean }
                freezeAt: { type: [string, "null"] }
      responses:
        "200":
          description: What a dry run would create
          content: { application/json: { schema: { $ref: "#/components/schemas/Assignment" } } }
        "201":
          description: Created
          content: { application/json: { schema: { $ref: "#/components/schemas/Assignment" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/cases:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/assignment" }]
    get:
      summary: The caller's cases
      description: "Who: member."
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [cases]
                properties: { cases: { type: array, items: { $ref: "#/components/schemas/AssignedCase" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/grids.zip:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/assignment" }]
    get:
      summary: The caller's grids, and a sheet for the answers
      description: "Who: member."
      responses:
        "200": { description: OK, content: { application/zip: {} } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/sources.zip:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/assignment" }]
    get:
      summary: The latest source of each student who sent any, in a folder with their login
      description: "Who: staff."
      responses:
        "200": { description: OK, content: { application/zip: {} } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/cases/{case}:
    parameters:
      - { $ref: "#/components/parameters/course" }
      - { $ref: "#/components/parameters/assignment" }
      - { $ref: "#/components/parameters/case" }
    put:
      summary: Fix a grid, or void a case. keepCredit and returnAttempts default to true
      description: "Who: instructor."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                grid: { $ref: "#/components/schemas/Grid" }
                voided: { type: boolean }
                keepCredit: { type: boolean }
                returnAttempts: { type: boolean }
                reason: { type: string }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Effect" } } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/cases/{case}/submissions:
    parameters:
      - { $ref: "#/components/parameters/course" }
      - { $ref: "#/components/parameters/assignment" }
      - { $ref: "#/components/parameters/case" }
    post:
      summary: Submit an answer. 409 when closed or out of attempts, and 422 with no attempt used when unreadable
      description: "Who: student."
      parameters: [{ $ref: "#/components/parameters/revision" }, { $ref: "#/components/parameters/Idempotency-Key" }]
      requestBody: { $ref: "#/components/requestBodies/answer" }
      responses:
        "201":
          description: Created
          content: { application/json: { schema: { $ref: "#/components/schemas/Receipt" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/cases/{case}/check:
    parameters:
      - { $ref: "#/components/parameters/course" }
      - { $ref: "#/components/parameters/assignment" }
      - { $ref: "#/components/parameters/case" }
    post:
      summary: Check format and legality, for free
      description: "Who: member."
      requestBody: { $ref: "#/components/requestBodies/answer" }
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [ok]
                properties:
                  ok: { type: boolean }
                  verdict: { $ref: "#/components/schemas/Outcome" }
                  message: { type: string }
                  count: { type: integer }
                  moves: { type: integer }
                  optimum: { type: integer }
                  firstWastedMove: { type: integer }
                  move: { type: integer }
                  reason: { enum: [OFF_GRID, NOT_ADJACENT, EMPTY_CELL] }
                  line: { type: integer }
                  column: { type: integer }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/cases/{case}/solution:
    parameters:
      - { $ref: "#/components/parameters/course" }
      - { $ref: "#/components/parameters/assignment" }
      - { $ref: "#/components/parameters/case" }
    get:
      summary: An optimal solution, where the feedback policy shows one
      description: "Who: member."
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Solution" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/submissions:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/assignment" }]
    get:
      summary: Submissions, oldest first, and for a student only their own
      description: "Who: member."
      parameters: [{ $ref: "#/components/parameters/limit" }, { $ref: "#/components/parameters/after" }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [submissions]
                properties:
                  submissions: { type: array, items: { $ref: "#/components/schemas/ListedSubmission" } }
                  next: { type: string }
        default: { $ref: "#/components/responses/refusal" }
    post:
      summary: Submit many answers, all or none, and any source files
      description: "Who: student."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      requestBody: { $ref: "#/components/requestBodies/file" }
      responses:
        "201":
          description: Created
          content: { application/json: { schema: { $ref: "#/components/schemas/Bulk" } } }
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Bulk" } } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/submissions/{id}:
    parameters:
      - { $ref: "#/components/parameters/course" }
      - { $ref: "#/components/parameters/assignment" }
      - { $ref: "#/components/parameters/id" }
    get:
      summary: One submission with its answer
      description: "Who: staff, or its sender."
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Submission" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/programs:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/assignment" }]
    get:
      summary: Programs, oldest first and up to 100 at a time, and for a student only their own
      description: "Who: member."
      parameters: [{ $ref: "#/components/parameters/limit" }, { $ref: "#/components/parameters/after" }]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [programs]
                properties:
                  programs: { type: array, items: { $ref: "#/components/schemas/Program" } }
                  attemptsLeft: { type: integer }
                  next: { type: string }
        default: { $ref: "#/components/responses/refusal" }
    post:
      summary: Send one source file of up to 256 KiB, which then waits for a worker
      description: "Who: student."
      parameters: [{ name: Idempotency-Key, in: header, schema: { type: string } }]
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema: { type: object, required: [file], properties: { file: { type: string, format: binary } } }
      responses:
        "202": { description: Stored, content: { application/json: { schema: { $ref: "#/components/schemas/Program" } } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/programs/{id}:
    parameters:
      - { $ref: "#/components/parameters/course" }
      - { $ref: "#/components/parameters/assignment" }
      - { $ref: "#/components/parameters/id" }
    get:
      summary: One program with its source, and for staff the hidden grids on which it fails
      description: "Who: staff, or its sender."
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Program" } } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/announcements:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/assignment" }]
    get:
      summary: The announcements, newest first
      description: "Who: staff, and a student once their own window has opened."
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [announcements]
                properties:
                  announcements: { type: array, items: { $ref: "#/components/schemas/Announcement" } }
        default: { $ref: "#/components/responses/refusal" }
    post:
      summary: Post an announcement
      description: "Who: staff."
      requestBody:
        required: true
        content: { application/json: { schema: { type: object, required: [text], properties: { text: { type: string, maxLength: 2000 } } } } }
      responses:
        "201": { description: Created, content: { application/json: { schema: { $ref: "#/components/schemas/Announcement" } } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/rejudge:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/assignment" }]
    post:
      summary: Start to judge all programs again. No grade moves yet.
      description: "Who: instructor."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Effect" } } } }
        default: { $ref: "#/components/responses/refusal" }
    get:
      summary: How far the rejudge has come
      description: "Who: instructor."
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Rejudge" } } } }
        default: { $ref: "#/components/responses/refusal" }
    put:
      summary: Accept the rejudge once it is ready. A dry run shows whose grades would move.
      description: "Who: instructor."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Effect" } } } }
        default: { $ref: "#/components/responses/refusal" }
    delete:
      summary: Discard the rejudge, and any groups that it proposed
      description: "Who: instructor."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Effect" } } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/workers:
    get:
      summary: The workers of the last seven days, and how many programs wait
      description: "Who: admin."
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Workers" } } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/workers/leases:
    post:
      summary: Take the next job, or wait up to three seconds for one
      description: "Who: a token with the scope worker. These three routes are for a worker of the server's own release."
      requestBody: { required: true, content: { application/json: { schema: { type: object } } } }
      responses:
        "200": { description: A job, content: { application/json: { schema: { type: object } } } }
        "204": { description: There is none }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/workers/leases/{secret}:
    parameters: [{ name: secret, in: path, required: true, schema: { type: string } }]
    put:
      summary: Keep a job for another 30 seconds
      description: "Who: a token with the scope worker."
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/refusal" } }
    post:
      summary: Report a job's result or fault, or give it back. A report is ignored once the job has gone to another worker.
      description: "Who: a token with the scope worker."
      requestBody: { required: true, content: { application/json: { schema: { type: object } } } }
      responses: { "204": { description: Done }, default: { $ref: "#/components/responses/refusal" } }
  /api/v1/courses/{course}/assignments/{assignment}/standing:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/assignment" }]
    get:
      summary: The caller's window and score, and why it changed
      description: "Who: member."
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Standing" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/students/{login}:
    parameters:
      - { $ref: "#/components/parameters/course" }
      - { $ref: "#/components/parameters/assignment" }
      - { $ref: "#/components/parameters/login" }
    get:
      summary: A student's standing
      description: "Who: staff."
      parameters: [{ $ref: "#/components/parameters/asStudent" }]
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Standing" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/statistics:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/assignment" }]
    get:
      summary: Scores, verdicts, wrong approaches, and who has not started
      description: "Who: staff."
      parameters: [{ $ref: "#/components/parameters/section" }]
      responses:
        "200":
          description: OK
          content: { application/json: { schema: { $ref: "#/components/schemas/Statistics" } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/start:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/assignment" }]
    post:
      summary: Start one's own clock on a timed assignment
      description: "Who: student. Starting again changes nothing. Before the start, no route shows a grid."
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Start" } } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/sections:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/assignment" }]
    put:
      summary: Give a section its own times. With opensAt and dueAt null, it has the assignment's again
      description: "Who: instructor."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [section]
              properties:
                section: { type: string }
                opensAt: { type: [string, "null"] }
                dueAt: { type: [string, "null"] }
                closesAt: { type: [string, "null"] }
                reason: { type: string }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Effect" } } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/scoreboard:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/assignment" }]
    get:
      summary: The scoreboard, best first
      description: "Who: member. It is 404 where the assignment has none."
      parameters: [{ $ref: "#/components/parameters/asStudent" }]
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Scoreboard" } } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/similarity:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/assignment" }]
    get:
      summary: Pairs of students whose work is worth a look
      description: "Who: staff."
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Similarity" } } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/release:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/assignment" }]
    put:
      summary: Release the results, or take that back
      description: "Who: instructor."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      requestBody:
        required: true
        content:
          application/json:
            schema: { type: object, properties: { released: { type: boolean }, reason: { type: string } } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Effect" } } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/extensions:
    parameters: [{ $ref: "#/components/parameters/course" }, { $ref: "#/components/parameters/assignment" }]
    put:
      summary: Extend many students
      description: "Who: instructor, or a trusted assistant."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [logins]
              properties:
                logins: { type: array, items: { type: string } }
                dueAt: { type: [string, "null"] }
                closesAt: { type: [string, "null"] }
                extraAttempts: { type: integer }
                extraMinutes: { type: integer }
                reason: { type: string }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Effect" } } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/extensions/{login}:
    parameters:
      - { $ref: "#/components/parameters/course" }
      - { $ref: "#/components/parameters/assignment" }
      - { $ref: "#/components/parameters/login" }
    put:
      summary: Extend one student. An absent field is kept, and null clears a time
      description: "Who: instructor, or a trusted assistant."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                dueAt: { type: [string, "null"] }
                closesAt: { type: [string, "null"] }
                extraAttempts: { type: integer }
                extraMinutes: { type: integer }
                reason: { type: string }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Effect" } } } }
        default: { $ref: "#/components/responses/refusal" }
    delete:
      summary: Remove an extension
      description: "Who: instructor, or a trusted assistant."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Effect" } } } }
        default: { $ref: "#/components/responses/refusal" }
  /api/v1/courses/{course}/assignments/{assignment}/overrides/{login}:
    parameters:
      - { $ref: "#/components/parameters/course" }
      - { $ref: "#/components/parameters/assignment" }
      - { $ref: "#/components/parameters/login" }
    put:
      summary: Set a grade by hand
      description: "Who: instructor."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [points, reason]
              properties: { points: { type: number }, reason: { type: string } }
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Effect" } } } }
        default: { $ref: "#/components/responses/refusal" }
    delete:
      summary: Return to the computed grade
      description: "Who: instructor."
      parameters: [{ $ref: "#/components/parameters/dryRun" }]
      responses:
        "200": { description: OK, content: { application/json: { schema: { $ref: "#/components/schemas/Effect" } } } }
        default: { $ref: "#/components/responses/refusal" }
components:
  securitySchemes: { token: { type: http, scheme: bearer } }
  parameters:
    suite: { name: suite, in: path, required: true, schema: { type: string } }
    case: { name: case, in: path, required: true, schema: { type: string } }
    name: { name: name, in: path, required: true, schema: { type: string } }
    id: { name: id, in: path, required: true, schema: { type: integer } }
    login: { name: login, in: path, required: true, schema: { type: string } }
    course: { name: course, in: path, required: true, schema: { type: string } }
    assignment: { name: assignment, in: path, required: true, schema: { type: string } }
    dryRun:
      name: dryRun
      in: query
      description: Answer 200 with what would happen, and change nothing.
      schema: { type: boolean }
    fix:
      name: fix
      in: query
      description: Take the solver's values, and leave out invalid grids.
      schema: { type: boolean }
    practice:
      name: practice
      in: query
      description: Open it for practice. Admins only.
      schema: { type: boolean }
    suiteName: { name: name, in: query, required: true, description: The new suite's name., schema: { type: string } }
    owningCourse:
      name: course
      in: query
      description: The course whose suites are meant, in place of the caller's own.
      schema: { type: string }
    formerOwner:
      name: owner
      in: query
      description: The login of a former instructor, whose suites are meant. Admins only.
      schema: { type: string }
    replace:
      name: replace
      in: query
      description: If a suite has this name, replace its cases and answer 200. Only for those who may delete it.
      schema: { type: boolean }
    format: { name: format, in: query, description: "Default: json.", schema: { enum: [json, zip, icpc, dmoj, gradescope, prairielearn] } }
    expect:
      name: expect
      in: query
      description: "What a package for another judge asks for. Default: sequence."
      schema: { $ref: "#/components/schemas/Expect" }
    moves: { name: moves, in: query, description: "Add up to 500,000 moves.", schema: { type: boolean } }
    drop: { name: drop, in: query, description: Drop the students who are not listed., schema: { type: boolean } }
    revision:
      name: revision
      in: query
      description: The revision of the grid that is answered. An old one gives 409.
      schema: { type: integer }
    limit: { name: limit, in: query, description: "Up to 1,000. Default: 100.", schema: { type: integer } }
    after: { name: after, in: query, description: Only submissions with a greater id., schema: { type: integer } }
    layout: { name: layout, in: query, description: "Default: plain.", schema: { enum: [plain, canvas, moodle, brightspace] } }
    section: { name: section, in: query, description: Only the students of this section., schema: { type: string } }
    columns:
      name: assignment
      in: query
      description: Only these assignments. Without it, an LMS's layout leaves out those whose scores students may not see yet.
      schema: { type: array, items: { type: string } }
    asStudent: { name: asStudent, in: query, description: Only what the student sees., schema: { type: boolean } }
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      description: The same key and answer for the same case give the same submission. A used key with another answer gives 422.
      schema: { type: string }
  requestBodies:
    answer:
      description: The answer in any notation, up to 16 MiB, whatever its content type.
      content: { "*/*": { schema: { type: string } } }
    file:
      description: One or more parts named file, or one file as the whole body.
      content:
        multipart/form-data:
          schema: { type: object, properties: { file: { type: array, items: { type: string, format: binary } } } }
        "*/*": {}
  responses:
    refusal:
      description: "401 without a valid token, 403 or 404 without the right, 409 for a conflict, 413 for size, 422 for bad content, 429 or 503 for load."
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Refusal" } } }
  schemas:
    Grid:
      description: Rows of stones, as many stones as cells.
      type: array
      items: { type: array, items: { type: integer } }
    Outcome: { enum: [ACCEPTED, WRONG_COUNT, ILLEGAL_MOVE, UNFINISHED, NOT_OPTIMAL, UNREADABLE] }
    Expect: { enum: [count, sequence, either] }
    Role: { enum: [instructor, assistant, designer, test_student, student] }
    Refusal:
      type: object
      additionalProperties: true
      description: An RFC 9457 problem document. A refused upload adds its report, and an unreadable answer its verdict.
      required: [type, title, status, detail]
      properties:
        type: { type: string }
        title: { type: string }
        status: { type: integer }
        detail: { type: string }
        problems: { type: array, items: { $ref: "#/components/schemas/Problem" } }
    Verdict:
      type: object
      description: A field that does not apply, or is withheld, is absent.
      required: [verdict, message]
      properties:
        verdict: { $ref: "#/components/schemas/Outcome" }
        message: { type: string }
        count: { type: integer }
        moves: { type: integer }
        optimum: { type: integer }
        firstWastedMove: { type: integer }
        move: { type: integer }
        reason: { enum: [OFF_GRID, NOT_ADJACENT, EMPTY_CELL] }
        line: { type: integer }
        column: { type: integer }
    Solution:
      type: object
      required: [optimum, certificate]
      properties:
        optimum: { type: integer }
        moves: { type: array, items: { type: array, items: { type: integer } } }
        certificate: { type: array, items: { type: array, items: { type: integer } } }
    Problem:
      type: object
      required: [file, line, message]
      properties: { file: { type: string }, line: { type: integer }, message: { type: string } }
    Case:
      type: object
      required: [name, label, grid, optimum]
      properties:
        name: { type: string }
        label: { type: string }
        grid: { $ref: "#/components/schemas/Grid" }
        optimum: { type: integer }
        stated: { type: integer }
    Report:
      type: object
      required: [name, cases, problems, moreProblems, ignored, notes, uncaught, untried, suggestions]
      properties:
        name: { type: string }
        cases: { type: array, items: { $ref: "#/components/schemas/Case" } }
        problems: { type: array, items: { $ref: "#/components/schemas/Problem" } }
        moreProblems: { type: integer }
        ignored: { type: array, items: { type: string } }
        notes: { type: array, items: { type: string } }
        uncaught: { type: array, items: { type: string } }
        untried: { type: integer }
        suggestions: { type: array, items: { $ref: "#/components/schemas/Grid" } }
        warnings: { type: array, items: { type: string }, description: What replacing a suite's cases changes. }
    StoredSuite:
      type: object
      required: [name, size, practice, createdAt]
      properties:
        name: { type: string }
        size: { type: integer }
        practice: { type: boolean }
        createdAt: { type: string, format: date-time }
    SuiteCase:
      type: object
      required: [name, grid, expected]
      properties:
        name: { type: string }
        label: { type: string }
        grid: { $ref: "#/components/schemas/Grid" }
        expected: { type: integer }
    PracticeSuite:
      type: object
      required: [name, description, size]
      properties: { name: { type: string }, description: { type: string }, size: { type: integer } }
    PracticeCase:
      type: object
      required: [name, label, grid]
      properties: { name: { type: string }, label: { type: string }, grid: { $ref: "#/components/schemas/Grid" } }
    Token:
      type: object
      required: [id, label, createdAt, scope]
      properties:
        id: { type: integer }
        label: { type: string }
        createdAt: { type: string, format: date-time }
        scope: { type: string, description: Empty if it has all the account's rights. }
        expiresAt: { type: string, format: date-time, description: Absent if it lasts until it is revoked. }
    Invitations:
      type: object
      required: [queued, skipped]
      properties:
        queued: { type: integer }
        skipped:
          description: The members who have no way to sign in, and get no mail.
          type: array
          items:
            type: object
            required: [login, reason]
            properties: { login: { type: string }, reason: { type: string } }
    Link: { type: object, required: [link], properties: { link: { type: string } } }
    LmsLink:
      type: object
      required: [platform, contextId]
      properties: { platform: { type: integer }, contextId: { type: string } }
    Course:
      type: object
      required: [slug, title, timeZone, role]
      properties:
        slug: { type: string }
        title: { type: string }
        timeZone: { type: string }
        trustAssistants: { type: boolean, description: "Whether assistants may grant extensions and issue students' links." }
        role: { $ref: "#/components/schemas/Role" }
    Member:
      type: object
      required: [login, name, role, dropped, active, email, studentNumber, canvasId, section]
      properties:
        login: { type: string }
        name: { type: string }
        role: { $ref: "#/components/schemas/Role" }
        dropped: { type: boolean }
        active: { type: boolean, description: "Whether they can sign in, by password, LMS or campus." }
        email: { type: string }
        studentNumber: { type: string }
        canvasId: { type: string }
        section: { type: string, description: The sections in one text. }
        sections: { type: array, items: { type: string } }
        timeFactor: { type: number }
        alias: { type: string }
        guest: { type: boolean, description: Whether they came through the join link. }
        admitted: { type: boolean, description: False for a guest whom staff have not admitted to timed or held work. }
        warnings: { type: array, items: { type: string } }
    RosterLine:
      type: object
      required: [login, name, change, hasAccount]
      properties:
        login: { type: string }
        name: { type: string }
        sections: { type: array, items: { type: string } }
        change: { enum: [added, updated, dropped, unchanged] }
        hasAccount: { type: boolean }
    Roster:
      type: object
      required: [added, updated, unchanged, dropped, unlisted, people]
      properties:
        added: { type: integer }
        updated: { type: integer }
        unchanged: { type: integer }
        dropped: { type: integer }
        unlisted: { type: array, items: { type: string } }
        people: { type: array, items: { $ref: "#/components/schemas/RosterLine" } }
        warnings: { type: array, items: { type: string } }
    Change:
      type: object
      required: [madeAt, actor, assignment, student, summary]
      properties:
        madeAt: { type: string, format: date-time }
        actor: { type: string }
        assignment: { type: string }
        student: { type: string }
        summary: { type: string }
    Variants:
      type: object
      required: [family, rows, columns, count]
      properties:
        family: { enum: [scatter, piles, blobs, traps, all] }
        rows: { type: integer }
        columns: { type: integer }
        count: { type: integer }
    ProgramRules:
      type: object
      description: A field that is left out has its usual value, or in a change its present one.
      properties:
        groups:
          type: array
          items:
            type: object
            required: [name, share, seconds]
            properties:
              name: { type: string }
              share: { type: number, description: In percent. The shares add up to 100. }
              seconds: { type: number, description: Of CPU time for all its grids }
              suite: { type: string }
              grids:
                type: object
                required: [family, rows, columns, count]
                properties:
                  family: { type: string }
                  rows: { type: integer }
                  columns: { type: integer }
                  count: { type: integer }
                  emptyCells: { type: integer }
        languages: { type: array, items: { type: string }, description: File extensions }
        memory: { type: integer, description: In MiB }
    GroupVerdict:
      enum:
        - ACCEPTED
        - WRONG_COUNT
        - ILLEGAL_MOVE
        - UNFINISHED
        - NOT_OPTIMAL
        - UNREADABLE
        - TIME_LIMIT
        - MEMORY_LIMIT
        - OUTPUT_LIMIT
        - CRASHED
    FailedGrid:
      type: object
      required: [grid, optimum, verdict, message]
      properties:
        grid: { $ref: "#/components/schemas/Grid" }
        optimum: { type: integer }
        verdict: { $ref: "#/components/schemas/GroupVerdict" }
        message: { type: string }
        approach: { type: string }
        returned: { type: string }
        printed: { type: string }
    Program:
      type: object
      description: What the feedback withholds is left out.
      required: [id, receivedAt, status]
      properties:
        id: { type: integer }
        login: { type: string }
        receivedAt: { type: string }
        daysLate: { type: integer }
        fileName: { type: string }
        language: { type: string }
        status:
          enum: [waiting, running, judged, failed]
          description: One that has failed met a fault of the judge, used no attempt, and waits for staff.
        place: { type: integer, description: In the queue }
        noWorker: { type: boolean }
        score: { type: number, description: From 0 to 100 before any late penalty }
        groups:
          type: array
          items:
            type: object
            required: [name, verdict, cpuMillis]
            properties:
              name: { type: string }
              verdict: { $ref: "#/components/schemas/GroupVerdict" }
              cpuMillis: { type: integer }
              failure: { $ref: "#/components/schemas/FailedGrid" }
        compileError: { type: string }
        counterexample: { $ref: "#/components/schemas/FailedGrid" }
        advice:
          type: object
          properties: { method: { enum: [search, bitmask, flow] }, message: { type: string } }
        fault: { type: string }
        source: { type: string }
    Announcement:
      type: object
      required: [text, postedAt]
      properties:
        text: { type: string }
        postedAt: { type: string, format: date-time }
    Rejudge:
      type: object
      required: [programs, judged, failed, ready]
      properties:
        programs: { type: integer }
        judged: { type: integer }
        failed: { type: integer }
        ready: { type: boolean }
    Workers:
      type: object
      required: [workers, waiting, failed]
      properties:
        workers:
          type: array
          items:
            type: object
            required: [name, languages, lastSeen]
            properties:
              name: { type: string }
              languages: { type: array, items: { type: string } }
              lastSeen: { type: string }
        waiting: { type: integer, description: Programs and tests that are not judged yet }
        failed: { type: integer }
    Assignment:
      type: object
      required: [slug, title, expect]
      properties:
        slug: { type: string }
        title: { type: string }
        expect: { $ref: "#/components/schemas/Expect" }
        instructions: { type: string }
        points: { type: number }
        opensAt: { type: [string, "null"] }
        dueAt: { type: [string, "null"] }
        closesAt: { type: [string, "null"] }
        latePenaltyPerDay: { type: number }
        attempts: { type: integer }
        partialCredit: { type: number }
        feedback: { enum: [full, verdict, receipt] }
        release: { enum: [auto, manual] }
        asksForSource: { type: boolean }
        minutes: { type: [integer, "null"] }
        scoreboard: { type: boolean }
        freezeAt: { type: [string, "null"] }
        sections: { type: array, items: { $ref: "#/components/schemas/SectionWindow" } }
        suite: { type: string }
        variants: { $ref: "#/components/schemas/Variants" }
        program: { $ref: "#/components/schemas/ProgramRules" }
        warnings: { type: array, items: { type: string } }
    AssignedCase:
      type: object
      description: attemptsLeft is null where there is no limit.
      required: [name, label, revision, grid, attemptsLeft]
      properties:
        name: { type: string }
        label: { type: string }
        revision: { type: integer }
        grid: { $ref: "#/components/schemas/Grid" }
        attemptsLeft: { type: [integer, "null"] }
        expect: { type: string, enum: [count, sequence, either], description: "The assignment's, or count for a case that needs too many moves" }
        optimum: { type: integer }
    Receipt:
      type: object
      required: [id, receivedAt]
      properties:
        id: { type: integer }
        receivedAt: { type: string, format: date-time }
        daysLate: { type: integer, description: Absent if it was on time. }
        creditWithdrawn: { type: boolean, description: Its grid was corrected and it earns nothing. Absent if false. }
        verdict: { $ref: "#/components/schemas/Outcome" }
        message: { type: string }
        count: { type: integer }
        moves: { type: integer }
        optimum: { type: integer }
        firstWastedMove: { type: integer }
        move: { type: integer }
        reason: { enum: [OFF_GRID, NOT_ADJACENT, EMPTY_CELL] }
        line: { type: integer }
        column: { type: integer }
    Submission:
      type: object
      required: [id, receivedAt, login, case, revision, grid, answer]
      properties:
        id: { type: integer }
        receivedAt: { type: string, format: date-time }
        daysLate: { type: integer, description: Absent if it was on time. }
        creditWithdrawn: { type: boolean, description: Its grid was corrected and it earns nothing. Absent if false. }
        login: { type: string }
        case: { type: string }
        revision: { type: integer }
        grid: { $ref: "#/components/schemas/Grid" }
        answer: { type: string }
        verdict: { $ref: "#/components/schemas/Outcome" }
        message: { type: string }
        count: { type: integer }
        moves: { type: integer }
        optimum: { type: integer }
        firstWastedMove: { type: integer }
        move: { type: integer }
        reason: { enum: [OFF_GRID, NOT_ADJACENT, EMPTY_CELL] }
        line: { type: integer }
        column: { type: integer }
    ListedSubmission:
      type: object
      required: [id, login, case, revision, receivedAt]
      properties:
        id: { type: integer }
        login: { type: string }
        case: { type: string }
        revision: { type: integer }
        receivedAt: { type: string, format: date-time }
        creditWithdrawn: { type: boolean, description: Its grid was corrected and it earns nothing. Absent if false. }
        verdict: { $ref: "#/components/schemas/Outcome" }
    BulkLine:
      type: object
      required: [case, unchanged]
      properties:
        case: { type: string }
        unchanged: { type: boolean }
        id: { type: integer }
        receivedAt: { type: string, format: date-time }
        daysLate: { type: integer, description: Absent if it was on time. }
        creditWithdrawn: { type: boolean, description: Its grid was corrected and it earns nothing. Absent if false. }
        verdict: { $ref: "#/components/schemas/Outcome" }
        message: { type: string }
        count: { type: integer }
        moves: { type: integer }
        optimum: { type: integer }
        firstWastedMove: { type: integer }
        move: { type: integer }
        reason: { enum: [OFF_GRID, NOT_ADJACENT, EMPTY_CELL] }
        line: { type: integer }
        column: { type: integer }
    Bulk:
      type: object
      required: [answers, problems]
      properties:
        answers: { type: array, items: { $ref: "#/components/schemas/BulkLine" } }
        source:
          type: object
          description: The source files of the upload. Absent if it has none.
          required: [files, unchanged]
          properties:
            files: { type: array, items: { type: string } }
            unchanged: { type: boolean }
        problems: { type: array, items: { $ref: "#/components/schemas/Problem" } }
    Window:
      type: object
      required: [opensAt, attempts]
      properties:
        opensAt: { type: string, format: date-time }
        dueAt: { type: string, format: date-time }
        closesAt: { type: string, format: date-time }
        attempts: { type: integer }
    SectionWindow:
      type: object
      required: [section, opensAt, dueAt]
      properties:
        section: { type: string }
        opensAt: { type: string, format: date-time }
        dueAt: { type: string, format: date-time }
        closesAt: { type: string, format: date-time }
    Start:
      type: object
      required: [startedAt, endsAt]
      properties: { startedAt: { type: string, format: date-time }, endsAt: { type: string, format: date-time } }
    Scoreboard:
      type: object
      required: [frozen, rows]
      properties:
        frozen: { type: boolean }
        rows:
          type: array
          items:
            type: object
            required: [rank, name, score, solved]
            properties:
              rank: { type: integer }
              name: { type: string }
              score: { type: number }
              solved: { type: integer }
              minutes: { type: integer, description: Only where the score is the number solved. }
    Similarity:
      type: object
      required: [pairs, notes]
      properties:
        notes: { type: array, items: { type: string }, description: "What could not be told from chance, such as copied counts on small grids." }
        pairs:
          type: array
          description: The pair that chance is least likely to explain comes first.
          items:
            type: object
            required: [logins, names, case, reason]
            properties:
              logins: { type: array, items: { type: string }, description: "For an answer, its sender comes first." }
              names: { type: array, items: { type: string }, description: In the order of the logins. A name may be empty. }
              case: { type: string, description: Empty for source files. }
              reason: { type: string }
              submission: { type: integer }
    Part:
      type: object
      required: [case, earned, daysLate, share, counted]
      properties:
        case: { type: string }
        submission: { type: integer }
        earned: { type: number }
        daysLate: { type: integer }
        share: { type: number }
        counted: { type: boolean }
    Override:
      type: object
      required: [points, reason]
      properties: { points: { type: number }, reason: { type: string } }
    Standing:
      type: object
      required: [window, open, released, penaltyNow, changes]
      properties:
        window: { $ref: "#/components/schemas/Window" }
        startedAt: { type: string, format: date-time }
        open: { type: boolean }
        released: { type: boolean }
        penaltyNow: { type: number }
        points: { type: number }
        parts: { type: array, items: { $ref: "#/components/schemas/Part" } }
        override: { $ref: "#/components/schemas/Override" }
        changes: { type: array, items: { $ref: "#/components/schemas/Change" } }
    CaseVerdicts:
      type: object
      required: [name, voided, verdicts]
      properties:
        name: { type: string }
        voided: { type: boolean }
        verdicts: { type: object, additionalProperties: { type: integer } }
    Suspect:
      type: object
      required: [id, description, students]
      properties:
        id: { type: string }
        description: { type: string }
        students: { type: integer }
        logins: { type: array, items: { type: string } }
    Statistics:
      type: object
      required: [students, released, scores, cases, wrongApproaches, notStarted]
      properties:
        students: { type: integer }
        released: { type: boolean }
        scores: { type: array, items: { type: integer } }
        fullMarks: { type: integer, description: How many of those in the last tenth have all the points. }
        cases: { type: array, items: { $ref: "#/components/schemas/CaseVerdicts" } }
        groups:
          type: array
          items:
            type: object
            properties:
              name: { type: string }
              verdicts: { type: object, additionalProperties: { type: integer } }
        wrongApproaches: { type: array, items: { $ref: "#/components/schemas/Suspect" } }
        notStarted: { type: array, items: { type: string } }
    Shift:
      type: object
      description: An absent grade is a blank one.
      required: [login, name]
      properties:
        login: { type: string }
        name: { type: string }
        assignment: { type: string, description: Only where a whole course changes. }
        before: { type: number }
        after: { type: number }
    Effect:
      type: object
      required: [summary, changes, warnings]
      properties:
        summary: { type: string }
        changes: { type: array, items: { $ref: "#/components/schemas/Shift" } }
        warnings: { type: array, items: { type: string } }
