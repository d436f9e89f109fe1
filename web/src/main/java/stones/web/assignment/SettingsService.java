package stones.web.assignment;

import java.util.Optional;
import stones.web.assignment.change.ChangeRequest;
import stones.web.assignment.change.ChangeService;
import stones.web.assignment.program.GroupsService;
import stones.web.assignment.progress.TermsStore;
import stones.web.common.Refusal;
import stones.web.course.ChangeEffect;
import stones.web.grading.AssignmentSettings;

/** Changes an assignment's settings, and releases its results. */
public record SettingsService(ChangeService changes, GroupsService groups) {
    /** The program is the API's object of that name. */
    ChangeEffect change(ChangeRequest request, SettingsChange change, Optional<String> program) {
        ChangeService.Change ofSettings = changing(change);
        return changes.apply(
                request,
                program.map(json -> ofSettings.and(groups.editing(request, json)))
                        .orElse(ofSettings));
    }

    private static ChangeService.Change changing(SettingsChange change) {
        return (db, assignment, now) -> {
            AssignmentSettings old = assignment.settings();
            AssignmentSettings settings = change.applyTo(old);
            AssignmentStore.save(db, assignment, assignment.rules().withSettings(settings, now));
            String summary = change.describe(old, settings);
            return settings.equals(old)
                    ? ChangeService.Result.NOTHING
                    : ChangeService.Result.forAll(summary).aboutRelease(settings.changesReleaseOf(old));
        };
    }

    ChangeEffect release(ChangeRequest request, boolean released) {
        return changes.apply(request, (db, assignment, now) -> {
            if (released == (assignment.rules().releasedAt() != null)) {
                return ChangeService.Result.NOTHING;
            }
            AssignmentStore.save(db, assignment, assignment.rules().withRelease(released ? now : null));
            if (!released
                    && TermsStore.release(db, AssignmentStore.reload(db, assignment), now)
                            .isOut()) {
                throw Refusal.conflict(
                        "Every student's window has closed, so results are out by themselves. To hide them, move the closing time, or choose release by hand in the settings.");
            }
            String summary = released
                    ? "Released the results. Each student sees them once their own window has closed."
                    : "Took back the release of the results.";
            return ChangeService.Result.forAll(summary).aboutRelease(true);
        });
    }
}
