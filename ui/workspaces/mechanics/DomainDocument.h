#pragma once

#include "model/mechanics/Domain.h"
#include "ui/document/DocumentBase.h"

namespace runegrid::mechanics::inline ui {

/// The open domain. A blank one has no entities.
using DomainDocument = TypedDocument<Domain>;

const DocumentFormat& getDomainDocumentFormat();

} // namespace runegrid::mechanics::inline ui
