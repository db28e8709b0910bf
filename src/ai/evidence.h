/* What a watcher tells the house. All of it comes from the watcher's percept and its own doings. */
#ifndef FOOTPAD_AI_EVIDENCE_H
#define FOOTPAD_AI_EVIDENCE_H

#include "ai/mind.h"

/* Before it decides: reports a sighting, a find or one knock too many, and passes on any lead. */
void evidence_report(struct mind *mind);

/* After it has decided: reports a shot that it has fired. */
void evidence_report_shot(struct mind *mind);

/* Reports that the thief whom it chased has got away. */
void evidence_report_escape(struct mind *mind);

#endif
