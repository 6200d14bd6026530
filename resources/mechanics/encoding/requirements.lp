% The design requirements. requirement(Q,Kind) is hard unless soft(Q,Priority,Weight), and has its own
% resource(Q,P) and damage(Q,P) parameters. breaks(Q,M) says that mechanic M, or the `set`, does
% not meet it.

:- breaks(Q,_), not soft(Q,_,_).
cost(Pr,W,requirement(Q,M)) :- breaks(Q,M), soft(Q,Pr,W).

position(x;y).
pays(Q,I,V) :- change(I,_,self,P,V), resource(Q,P).
hurts(Q,I,Who,V) :- change(I,_,Who,P,V), damage(Q,P), Who != self, V < 0.
overwrites(Q,I,Who) :- set(I,_,Who,P,_), damage(Q,P), Who != self.

% Requirements that object to single atoms.
objects(Q,I) :- requirement(Q,pays_now), writes(I,K,self,P), resource(Q,P), K > 1.
objects(Q,I) :- requirement(Q,no_gain), pays(Q,I,V), V > 0.
objects(Q,I) :- requirement(Q,no_gain), set(I,_,self,P,_), resource(Q,P).
objects(Q,I) :- requirement(Q,balanced), overwrites(Q,I,_).
objects(Q,I) :- requirement(Q,relative_only), set(I,_,_,_,_).
objects(Q,I) :- requirement(Q,moves_self), writes(I,_,Who,P), position(P), Who != self.
banned(I) :- objects(Q,I), not soft(Q,_,_).
breaks(Q,M) :- objects(Q,I), has(M,I).

breaks(Q,M) :- requirement(Q,costs), used(M), not has(M,I) : pays(Q,I,V), V < 0.
breaks(Q,M) :- requirement(Q,attacks), used(M), not has(M,I) : hurts(Q,I,_,_).
damages(Q,M) :- has(M,I), hurts(Q,I,_,_).
breaks(Q,M) :- requirement(Q,balanced), damages(Q,M),
               #sum { -V,I : has(M,I), hurts(Q,I,_,V); V,I : has(M,I), pays(Q,I,V) } > 0.

standing(M) :- has(M,I), test(I,relative,0,block,x,eq,0), has(M,J), test(J,relative,0,block,y,eq,-1).
supported(M) :- standing(M).
supported(M) :- has(M,I), after(I,1,N,eq), standing(N).
rises(M) :- has(M,I), change(I,_,self,y,V), V > 0.
rises(M) :- has(M,I), set(I,_,self,y,_).
breaks(Q,M) :- requirement(Q,no_flight), rises(M), not supported(M).

aims(M,Who,P) :- has(M,I), test(I,relative,0,Who,P,eq,_), position(P).
breaks(Q,M) :- requirement(Q,aimed), has(M,I), hurts(Q,I,Who,_), position(P), not aims(M,Who,P).
breaks(Q,M) :- requirement(Q,aimed), has(M,I), overwrites(Q,I,Who), position(P), not aims(M,Who,P).

touches(M,P) :- has(M,I), writes(I,_,_,P).
breaks(Q,M) :- requirement(Q,separate), touches(M,P), position(P), touches(M,R), resource(Q,R).

% follows(Q,M,N) names mechanics by their index, so no gap may shift them.
breaks(Q,M) :- follows(Q,M,N), not has(M,I) : after(I,1,N,eq).
:- follows(_,_,_), used(M), M > 0, not used(M-1).

% A mechanic with an atom that triggers(Q,I) has every atom of guard(Q,J).
triggered(Q,M) :- triggers(Q,I), has(M,I).
unguarded(Q,M) :- triggered(Q,M), guard(Q,J), not has(M,J).
breaks(Q,M) :- requirement(Q,guarded), unguarded(Q,M).

doesMore(Q,M) :- only(Q), has(M,I), effect(I), not triggers(Q,I), not guard(Q,I).
matched(Q) :- requirement(Q,some), triggered(Q,M), not unguarded(Q,M), not doesMore(Q,M).
breaks(Q,set) :- requirement(Q,some), not matched(Q).

offset(M,Who,P,V) :- has(M,I), test(I,relative,0,Who,P,eq,V), position(P), |V| <= 1.
adjacent(M,Who) :- offset(M,Who,x,X), offset(M,Who,y,Y), |X|+|Y| <= 1.
breaks(Q,M) :- requirement(Q,contact), has(M,I), writes(I,_,Who,_), Who != self, not adjacent(M,Who).

pushing(M,I) :- requirement(_,pushes), change(I,1,Who,P,V), change(J,1,self,P,V), has(M,J),
                offset(M,Who,P,Sign), Sign*(2*V+1) > 0, offset(M,Who,Across,0), Across != P.
breaks(Q,M) :- requirement(Q,pushes), has(M,I), writes(I,_,Who,P), position(P), Who != self, not pushing(M,I).

% The symmetry of Q maps atom I to its image(Q,I,J).
unlike(Q,M,N) :- image(Q,I,J), has(M,I), slot(N), not has(N,J).
unlike(Q,M,N) :- image(Q,I,J), has(N,J), slot(M), not has(M,I).
unlike(Q,M,N) :- requirement(Q,mirrored), has(N,J), not image(Q,_,J), slot(M).
unlike(Q,M,N) :- requirement(Q,mirrored), ownedApart(M,N).
breaks(Q,M) :- requirement(Q,mirrored), used(M), unlike(Q,M,N) : slot(N).

% Mechanics with the same effects count once.
actsApart(M,N) :- count(_,_,_), effect(I), has(M,I), not has(N,I), slot(N).
repeats(N) :- count(_,_,_), used(M), used(N), M < N, not actsApart(M,N), not actsApart(N,M).
breaks(Q,set) :- count(Q,Low,High), not Low #count { M : used(M), not repeats(M) } High.
