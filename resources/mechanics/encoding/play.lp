% Plays the levels; generator/mechanics/simulator has the same rules in C++.
%
% States are numbered, and a turn has the number of the state that it leads to: step(S,T). A run begins at
% start(S,Level,Hero). In a proof(S) the solver picks the actions, and by last(S) the hero must win or, in a
% lossProof(S), lose. Pending effects land in the tail(T) turns after that. Rounds have `agents` turns.

run(S,S) :- start(S,_,_).
run(T,R) :- step(S,T), run(S,R).
level(S,L) :- run(S,R), start(R,L,_).
hero(S,A) :- run(S,R), start(R,_,A).
proving(S) :- run(S,R), proof(R), not probe(_,S,_).
losing(S) :- run(S,R), lossProof(R).
turn(T) :- step(_,T).
actor(T,0) :- step(S,T), start(S,_,_).
actor(T,(A+1)\agents) :- step(S,T), actor(S,A).

back(T,0,T) :- turn(T).
back(T,N+1,S) :- back(T,N,U), step(S,U), N <= history*agents.
stateAgo(T,K,S) :- back(T,K*agents+1,S), K = 0..history.
turnAgo(T,K,U) :- back(T,K*agents,U), turn(U), K = 0..history.

% A target means(A,Who,E) one entity on the turn of agent A, or is chosen(Who) from each candidate(A,Who,E).
mayMean(A,Who,E) :- means(A,Who,E).
mayMean(A,Who,E) :- candidate(A,Who,E).
who(T,Who,E) :- actor(T,A), means(A,Who,E).
who(T,Who,E) :- picks(T,Who,E).

% 1. The actor performs a mechanic or waits. Mechanics that cannot act in the same turn share a lane(M,Lane),
% so that atoms are tested and added up once for a lane and not once for each mechanic.

{ does(T,M) : used(M) } 1 :- turn(T), proving(T), not tail(T).
does(T,M) :- scripted(T,M).
:- does(T,_), step(S,T), proving(T), not going(S).
tries(T,M) :- does(T,M).
performs(T,M) :- does(T,M).
broken(T) :- does(T,M), lane(M,Lane), stopped(T,Lane).

{ picks(T,Who,E) : candidate(A,Who,E) } 1 :- does(T,M), names(M,Who), chosen(Who), actor(T,A), proving(T).
picks(T,Who,E) :- scriptedTarget(T,E), does(T,M), names(M,Who), actor(T,A), candidate(A,Who,E).
stopped(T,Lane) :- tries(T,M), lane(M,Lane), names(M,Who), chosen(Who), not picks(T,Who,_).
stopped(T,Lane) :- tries(T,M), lane(M,Lane), step(S,T), gone(S,E), who(T,Who,E), Who != self, names(M,Who).
stopped(T,Lane) :- does(T,M), lane(M,Lane), picks(T,_,E), agent(A,E), step(S,T), defeated(S,A).
stopped(T,Lane) :- tries(T,M), lane(M,Lane), actor(T,A), excludes(M,A).
stopped(T,Lane) :- exceeds(I,E), writes(I,_,Who,_), who(T,Who,E), has(M,I), tries(T,M), lane(M,Lane).

% waited(S,N): the player has waited at least N times.
waited(S,0) :- waitLimit(_), run(S,_).
waited(T,N) :- step(S,T), waited(S,N).
waited(T,N+1) :- step(S,T), waited(S,N), waitLimit(Limit), N < Limit, actor(T,0), not does(T,_), not skips(T).
mayNotWait(T) :- turn(T), not waiting.
mayNotWait(T) :- step(S,T), actor(T,0), waitLimit(Limit), waited(S,Limit).
illegal(T) :- mayNotWait(T), not does(T,_), not stuck(T), not skips(T).

demands(T,Lane,I) :- tries(T,M), has(M,I), precondition(I), lane(M,Lane).
stopped(T,Lane) :- demands(T,Lane,I), not blockTest(I), not passes(T,I).

passes(T,I) :- after(I,K,M,eq), turnAgo(T,K,U), performs(U,M).
passes(T,I) :- after(I,K,M,ne), turnAgo(T,K,U), not performs(U,M).
passes(T,I) :- test(I,absolute,K,Who,P,Op,V), stateAgo(T,K,S), who(T,Who,E), meets(S,E,P,Op,V).
% "target - actor Op V" is asked of the actor, as "actor Flipped target - V".
flipped(eq,eq; ne,ne; lt,gt; gt,lt).
passes(T,I) :- test(I,relative,K,Who,P,Op,V), stateAgo(T,K,S), who(T,Who,E), value(S,E,P,Target),
               who(T,self,A), flipped(Op,Flipped), meets(S,A,P,Flipped,Target-V).

% All the block tests of a mechanic are about one block. They rule out columns and rows.
blockTest(I) :- test(I,_,_,block,_,_,_).
line(L,x,X) :- block(L,X,_).
line(L,y,Y) :- block(L,_,Y).
suits(T,I,B) :- test(I,relative,K,block,P,Op,V), stateAgo(T,K,S), level(T,L), line(L,P,B),
                who(T,self,A), flipped(Op,Flipped), meets(S,A,P,Flipped,B-V).
suits(T,I,B) :- test(I,absolute,K,block,P,Op,V), stateAgo(T,K,_), level(T,L), line(L,P,B), holds(B,Op,V).
compared(B,Op,V) :- test(_,absolute,_,block,P,Op,V), line(_,P,B).
ruledOut(T,Lane,P,B) :- demands(T,Lane,I), test(I,_,_,block,P,_,_), level(T,L), line(L,P,B), not suits(T,I,B).
findsBlock(T,Lane) :- turn(T), lane(_,Lane), level(T,L), block(L,X,Y),
                      not ruledOut(T,Lane,x,X), not ruledOut(T,Lane,y,Y).
stopped(T,Lane) :- demands(T,Lane,I), blockTest(I), not findsBlock(T,Lane).

% meets(S,E,P,Op,V) compares a value, for the comparisons that something asks(E,P,Op,V).
asks(E,P,Op,V) :- test(_,absolute,_,Who,P,Op,V), mayMean(_,Who,E).
asks(E,P,Op,V) :- compares(_,E,P,Op,V).
asks(A,P,Flipped,(Low..High)-V) :- test(_,relative,_,Who,P,Op,V), mayMean(N,Who,E), agent(N,A),
                                   range(_,E,P,Low,High), flipped(Op,Flipped).
asks(A,P,Flipped,B-V) :- test(_,relative,_,block,P,Op,V), line(_,P,B), agent(_,A), flipped(Op,Flipped).
meets(S,E,P,eq,V) :- asks(E,P,eq,V), value(S,E,P,V).
meets(S,E,P,ne,V) :- asks(E,P,ne,V), value(S,E,P,W), W != V.
meets(S,E,P,lt,V) :- asks(E,P,lt,V), value(S,E,P,W), W < V.
meets(S,E,P,gt,V) :- asks(E,P,gt,V), value(S,E,P,W), W > V.

% 2. Effects that are due land: sets first, then the changes. Each time and lane brings at most one change to
% a value, and they are added in pairs, which grounds and propagates far better than #sum.

lands(T,Lane,I,E) :- performs(U,M), has(M,I), writes(I,K,Who,_), turnAgo(T,K-1,U), lane(M,Lane), who(U,Who,E),
                     not skips(T).

sets(T,E,P,V) :- lands(T,_,I,E), set(I,_,_,P,V).
faulty(T) :- sets(T,E,P,V), sets(T,E,P,W), V < W.
base(T,E,P,V) :- sets(T,E,P,V).
base(T,E,P,V) :- step(S,T), value(S,E,P,V), not sets(T,E,P,_).

brings(T,E,P,(K-1)*lanes+Lane,V) :- lands(T,Lane,I,E), change(I,K,_,P,V).
total(T,E,P,0,0) :- turn(T), variable(E,P,_).
total(T,E,P,N+1,Sum+V) :- total(T,E,P,N,Sum), brings(T,E,P,N,V).
total(T,E,P,N+1,Sum) :- total(T,E,P,N,Sum), not brings(T,E,P,N,_), N < latest*lanes.
raw(T,E,P,V+Sum) :- base(T,E,P,V), total(T,E,P,latest*lanes,Sum).

% 3. Each value clamps to its range, wraps around, or makes the turn illegal. at(T,N,E,P,V) is the value after
% stage N of the turn: stage 0 is the actor's effects, and later ones are automatic rules and gravity.

at(T,0,E,P,V) :- raw(T,E,P,V), level(T,L), range(L,E,P,Low,High), Low <= V, V <= High.
at(T,0,E,P,Low) :- raw(T,E,P,V), level(T,L), range(L,E,P,Low,_), V < Low, variable(E,P,clamp).
at(T,0,E,P,High) :- raw(T,E,P,V), level(T,L), range(L,E,P,_,High), V > High, variable(E,P,clamp).
at(T,0,E,P,Low+((V-Low)\Size+Size)\Size) :- variable(E,P,wrap), raw(T,E,P,V), level(T,L),
                                            range(L,E,P,Low,High), Size = High-Low+1.
faulty(T) :- raw(T,E,P,V), level(T,L), range(L,E,P,Low,_), V < Low, variable(E,P,forbid).
faulty(T) :- raw(T,E,P,V), level(T,L), range(L,E,P,_,High), V > High, variable(E,P,forbid).

% 4. Nothing may end inside a block. solid.lp checks the way there.

faulty(T) :- at(T,0,E,x,X), at(T,0,E,y,Y), level(T,L), block(L,X,Y).

% 5. Gravity is stage N of the last turn of a round. A stage reads(L,N,E,P,Stage) a value from the last stage
% that wrote it, and the state takes it from the final(L,E,P,Stage) one.

pulled(T,N,E,Y) :- level(T,L), falls(L,N,E,_), reads(L,N,E,y,Stage), at(T,Stage,E,y,Y).
held(T,E) :- level(T,L), falls(L,_,E,_), actor(T,A), A != agents-1.
held(T,E) :- level(T,L), falls(L,_,E,_), collides(T).
held(T,E) :- pulled(T,N,E,Y), level(T,L), reads(L,N,E,x,Stage), block(L,X,Y-1), at(T,Stage,E,x,X).
held(T,E) :- pulled(T,_,E,Y), level(T,L), falls(L,_,E,Floor), Y <= Floor.
at(T,N,E,y,Y) :- pulled(T,N,E,Y), held(T,E).
at(T,N,E,y,Y-1) :- pulled(T,N,E,Y), not held(T,E), level(T,L), falls(L,_,E,Floor), Y > Floor.

value(S,E,P,V) :- start(S,L,_), initial(L,E,P,V).
value(T,E,P,V) :- at(T,Stage,E,P,V), level(T,L), final(L,E,P,Stage).
gone(S,E) :- value(S,E,removed,V), V > 0.
gone(S,E) :- level(S,L), absent(L,E).

% 6. Constraints, maintenance goals and goals. A clause C is met by any of its literals: option(C,F).

checks(S,L,F) :- level(S,L), literal(L,F).
true(S,F) :- checks(S,_,F), compares(F,E,P,Op,V), meets(S,E,P,Op,V).
coincide(S,F) :- checks(S,L,F), places(F,E,goal,_), goalAt(L,X,Y), value(S,E,x,X), value(S,E,y,Y), not gone(S,E).
aligned(S,F,P) :- checks(S,_,F), places(F,E,Other,_), position(P), value(S,Other,P,V), value(S,E,P,V).
coincide(S,F) :- aligned(S,F,x), aligned(S,F,y), places(F,E,Other,_), not gone(S,E), not gone(S,Other).
true(S,F) :- places(F,_,_,eq), coincide(S,F).
true(S,F) :- places(F,_,_,ne), checks(S,_,F), not coincide(S,F).
met(S,C) :- option(C,F), true(S,F).

broken(T) :- faulty(T).
broken(S) :- level(S,L), constraint(L,C), not met(S,C).
illegal(S) :- broken(S).
defeated(S,A) :- level(S,L), maintain(L,A,C), not met(S,C).
defeated(S,A) :- agent(A,E), gone(S,E).
defeated(S,A) :- level(S,L), defeat(L,A,_), met(S,C) : defeat(L,A,C).
short(S,A) :- level(S,L), goal(L,A,C), not met(S,C).
wins(S,A) :- level(S,L), hasGoals(L,A), not short(S,A), not defeated(S,A).

% Play ends at the first state in which the hero claims its win or is beaten.
claims(S) :- hero(S,A), wins(S,A), not defers(S).
beaten(S) :- hero(S,A), defeated(S,A).
beaten(S) :- hero(S,A), wins(S,B), side(A,Own), not side(B,Own), not claims(S).
reached(S) :- start(S,_,_).
reached(T) :- step(S,T), going(S).
going(S) :- reached(S), proving(S), not losing(S), not claims(S).
going(S) :- reached(S), losing(S), not beaten(S).
going(S) :- reached(S), not proving(S), not claims(S), not beaten(S), not illegal(S).
won(S) :- reached(S), claims(S), not illegal(S) : not proving(S).
:- proving(S), reached(S), illegal(S).
:- proving(S), reached(S), beaten(S), not losing(S).
:- proving(S), reached(S), claims(S), losing(S).
:- last(S), going(S).

% 7. If effects are `paid`, the hero's pending ones must be legal after its win. Where they would not be, play
% goes on; the solver may also go on where they would, and the simulator then finds the earlier win.

settling(T) :- step(S,T), proving(T), not going(S).
settling(T) :- settles(_,T).
:- paid, settling(T), proving(T), not losing(T), faulty(T).
delays(M) :- has(M,I), writes(I,K,_,_), K > 1.
delays(M) :- has(M,I), call(I,K,_), K > 1.
owes(S) :- paid, proving(S), back(S,N,U), N < (latest-1)*agents, performs(U,M), delays(M).
{ defers(S) } :- owes(S), reached(S), hero(S,A), wins(S,A).

% An opponent's soft goal is measured where the player wins.
cost(Pr,W*|V-Best|,wish(A,S,V)) :- wish(A,E,P,Best,Pr,W), proving(S), hero(S,0), won(S), value(S,E,P,V).

#show does(T,M) : does(T,M), proving(T), not losing(T).
#show picks(T,E) : picks(T,_,E), proving(T), not losing(T).
#show ends(R,S) : won(S), proving(S), run(S,R).
