#include "ui/workspaces/mechanics/DomainDocument.h"

#include "model/formats/domain/DomainFormat.h"

#include <QCoreApplication>

namespace runegrid::mechanics::inline ui {

namespace {

class DomainDocumentFormat : public DocumentFormat {
    Q_DECLARE_TR_FUNCTIONS(DomainDocumentFormat)

public:
    QString kind() const override { return "mechanics"; }
    QString suffix() const override { return ".mechanics.json"; }
    QString fileFilter() const override { return tr("Mechanics domains (*.mechanics.json *.json)"); }
    bool matchesHeader(std::string_view head) const override
    {
        return head.find(domainFormatName) != head.npos;
    }
    Snapshot makeEmptyState() const override { return DomainDocument::makeSnapshot({}); }

    Result<Snapshot> read(std::string_view bytes) const override
    {
        Result<Domain> domain = readDomain(bytes);
        if (!domain)
            return domain.error();
        return DomainDocument::makeSnapshot(*std::move(domain));
    }

    std::string write(const Snapshot& state) const override
    {
        return writeDomain(DomainDocument::getSnapshotState(state));
    }

    bool hasSameFileContent(const Snapshot& a, const Snapshot& b) const override
    {
        return DomainDocument::getSnapshotState(a) == DomainDocument::getSnapshotState(b);
    }
};

} // namespace

const DocumentFormat& getDomainDocumentFormat()
{
    static const DomainDocumentFormat format;
    return format;
}

} // namespace runegrid::mechanics::inline ui
