package stones.web;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("stones");

    @ParameterizedTest
    @CsvSource({
        "stones.reference.., stones.testcases.. stones.grader.. stones.web.. java.io.. java.nio.. java.net..",
        "stones.testcases.., stones.grader.. stones.web..",
        "stones.grader.., stones.web.. java.sql.. org.eclipse..",
        "stones.reference.proof.., stones.reference.flow..",
        "stones.reference.textbook.., stones.reference.flow.. stones.reference.proof.."
    })
    void aPackageUsesNothingItShouldNot(String from, String forbidden) {
        noClasses()
                .that()
                .resideInAPackage(from)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(forbidden.split(" "))
                .check(CODE);
    }

    @Test
    void theSimulatorSharesNothingWithTheSolvers() {
        noClasses()
                .that()
                .haveSimpleName("Simulator")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("stones.reference.*..")
                .check(CODE);
    }

    @Test
    void theLibraryExposesNoOtherPackageOfOurs() {
        List<String> exposed = CODE.stream()
                .filter(type -> type.getPackageName().equals("stones.grader.api"))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .flatMap(member -> member.getAllInvolvedRawTypes().stream())
                .map(type -> type.getPackageName())
                .filter(name -> name.startsWith("stones"))
                .toList();
        assertThat(exposed).containsOnly("stones.grader.api");
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("stones.(**)").should().beFreeOfCycles().check(CODE);
    }
}
