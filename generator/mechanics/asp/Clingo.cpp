#include "generator/mechanics/asp/Clingo.h"

#include "model/base/Text.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>
#include <optional>
#include <utility>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif

namespace runegrid::mechanics::inline generator {

namespace {

constexpr int pollIntervalMs = 10;

QString findClingoPath()
{
    const QString program = QDir::fromNativeSeparators(qEnvironmentVariable("RUNEGRID_CLINGO", "clingo"));
    // findExecutable() searches the PATH for every relative path, even "./clingo".
    return QStandardPaths::findExecutable(program.contains('/') ? QFileInfo(program).absoluteFilePath()
                                                                : program);
}

void setProcessLimits([[maybe_unused]] QProcess& process, [[maybe_unused]] int memoryLimitMb)
{
#ifdef Q_OS_UNIX
    process.setChildProcessModifier([bytes = static_cast<rlim_t>(memoryLimitMb) << 20, parent = getpid()] {
        const rlimit memoryLimit{bytes, bytes};
        setrlimit(RLIMIT_AS, &memoryLimit);
        const rlimit coreDumpLimit{0, 0};
        setrlimit(RLIMIT_CORE, &coreDumpLimit);
#ifdef Q_OS_LINUX
        // Kill the child process if the parent crashes or is killed.
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
        if (getppid() != parent)
            _exit(1);
    });
#endif
}

/// Parses clingo's text output into models incrementally; its JSON output is complete only after the run
/// ends.
class ModelReader {
public:
    explicit ModelReader(const ClingoRun& run) : m_run(run) {}

    /// Returns false once `onModel` has returned false.
    bool readModels(QProcess& process)
    {
        while (m_shouldContinue && process.canReadLine()) {
            const QByteArray line = process.readLine().trimmed();
            m_hasOutput = true;
            if (m_expectsAtoms) {
                m_expectsAtoms = false;
                m_model = parseModel(line);
            } else if (m_model) {
                // The encodings always have something to minimise, so this line holds the costs.
                for (const QByteArray& cost : line.split(' ').mid(1))
                    m_model->costs.push_back(cost.toLongLong());
                m_shouldContinue = m_run.onModel(*std::exchange(m_model, std::nullopt));
            } else {
                m_expectsAtoms = line.startsWith("Answer:");
            }
        }
        return m_shouldContinue;
    }

    bool hasOutput() const { return m_hasOutput; }

private:
    static Model parseModel(const QByteArray& line)
    {
        Model model;
        for (const QByteArray& atom : line.split(' ')) {
            const qsizetype parenthesisIndex = atom.indexOf('(');
            if (parenthesisIndex < 0)
                continue;
            const QList<QByteArray> numbers = atom.mid(parenthesisIndex + 1).chopped(1).split(',');
            model.atoms[atom.left(parenthesisIndex).toStdString()].emplace_back(numbers.front().toInt(),
                                                                                numbers.back().toInt());
        }
        for (auto& [predicate, tuples] : model.atoms)
            std::ranges::sort(tuples);
        return model;
    }

    const ClingoRun& m_run;
    bool m_shouldContinue = true;
    bool m_hasOutput = false;
    bool m_expectsAtoms = false;
    std::optional<Model> m_model;
};

Result<ClingoStatus> interpretExitStatus(QProcess& process, bool hasOutput)
{
    const QByteArray errorOutput = process.readAllStandardError().trimmed();
    const int exitCode = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    if (exitCode == 20 || exitCode == 30)
        return ClingoStatus::Complete;
    if (exitCode == 33 || errorOutput.contains("bad_alloc"))
        return ClingoStatus::OutOfMemory;
    // A broken installation ends with 0 or 1 too, but clingo itself always prints its version first.
    if (hasOutput && (exitCode == 0 || exitCode == 1 || exitCode == 10 || exitCode == 11))
        return ClingoStatus::Stopped;
    if (exitCode < 0)
        return Error{translate("clingo was killed or crashed; if memory ran out, make the domain smaller"),
                     ErrorCode::ExternalProgram};
    return Error{translate("the solver %1 failed with status %2: %3", process.program().toStdString(),
                           exitCode,
                           errorOutput.isEmpty() ? translate("it gave no reason")
                                                 : errorOutput.left(400).toStdString()),
                 ErrorCode::ExternalProgram};
}

} // namespace

const Model::Tuples& Model::getTuples(const std::string& predicate) const
{
    static const Tuples emptyTuples;
    const auto found = atoms.find(predicate);
    return found == atoms.end() ? emptyTuples : found->second;
}

Result<> findClingo()
{
    if (!findClingoPath().isEmpty())
        return {};
    return Error{
        translate(
            "generating mechanics needs the solver clingo, which was not found. Install it with "
            "\"sudo apt install gringo\" on Debian or Ubuntu, or \"brew install clingo\" on macOS, or set "
            "RUNEGRID_CLINGO to its path"),
        ErrorCode::ExternalProgram};
}

Result<ClingoStatus> runClingo(const ClingoRun& run, const std::stop_token& stop)
{
    if (const Result<> found = findClingo(); !found)
        return found.error();
    QStringList arguments{"--warn=none"};
    for (const std::string& option : run.options)
        arguments << QString::fromStdString(option);
    QProcess process;
    setProcessLimits(process, run.memoryLimitMb);
    process.start(findClingoPath(), arguments);
    if (!process.waitForStarted())
        return Error{translate("clingo could not be started: %1", process.errorString().toStdString()),
                     ErrorCode::ExternalProgram};
    process.write(run.program.data(), std::ssize(run.program));
    process.closeWriteChannel();

    ModelReader reader(run);
    while (process.state() != QProcess::NotRunning) {
        if (!reader.readModels(process) || stop.stop_requested()) {
            // Models are read as they arrive, so killing the process loses none.
            process.kill();
            process.waitForFinished(-1);
            return ClingoStatus::Stopped;
        }
        process.waitForReadyRead(pollIntervalMs);
    }
    if (!reader.readModels(process))
        return ClingoStatus::Stopped;
    return interpretExitStatus(process, reader.hasOutput());
}

} // namespace runegrid::mechanics::inline generator
