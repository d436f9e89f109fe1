@import stones.web.grading.*
@param stones.web.assignment.Assignment assignment
@param StudentProgress progress
${assignment.takesPrograms() ? stones.testcases.Words.count(progress.answers(), "program") + " sent" : progress.answeredCases() + " of " + progress.casesToAnswer().size() + " cases answered"}${progress.grade().flatMap(Grade::points).map(points -> ", " + points.toPlainString() + " of " + Points.text(assignment.settings().points()) + " points").orElse("")}
